"""A huge number, an infinity or a NaN reaches the same results in a plan as in eager mode."""

import math

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from tuned import plans, tuned

pytestmark = pytest.mark.parametrize("compiled", [True, False])


class Calls(nn.Module):
    def __init__(self, function, layer=None):
        super().__init__()
        self.function, self.layer = function, layer or nn.Identity()

    def forward(self, x):
        return self.function(self.layer(x))


def attention_with_a_large_scale(x):
    return F.scaled_dot_product_attention(x[:, :2] * 1e-3, x[:, 2:4], x[:, 4:6], scale=4.0)


def along_a_line(taps, **window):
    return nn.Sequential(nn.Flatten(2), nn.Conv1d(64, 32, taps, **window))


LAYERS = {
    "winograd": lambda: nn.Conv2d(64, 64, 3, padding=1),
    "winograd without padding": lambda: nn.Conv2d(64, 30, 3),
    "winograd with wide padding": lambda: nn.Conv2d(64, 24, 3, padding=2),
    "winograd along a line": lambda: along_a_line(3),
    "winograd with two taps": lambda: along_a_line(2, dilation=2),
    "winograd with groups of taps": lambda: along_a_line(7, dilation=3, padding=9),
    "wide and deep": lambda: nn.Conv2d(64, 256, 2),
    "norm and relu": lambda: nn.Sequential(nn.Conv2d(64, 8, 1), nn.BatchNorm2d(8), nn.ReLU()),
    "depthwise": lambda: nn.Conv2d(64, 64, 3, groups=64),
    "transposed": lambda: nn.ConvTranspose2d(64, 5, 4, 2, 1),
    "transposed with uneven phases": lambda: nn.ConvTranspose2d(64, 5, (3, 5), (2, 3)),
    "transposed with gaps": lambda: nn.ConvTranspose2d(64, 5, 1, 2),
    "linear and relu": lambda: nn.Sequential(nn.Linear(17, 300), nn.ReLU()),
    "pooling": lambda: nn.Sequential(nn.MaxPool2d(2), nn.AvgPool2d(2), nn.AdaptiveAvgPool2d(1)),
    "softmax": lambda: nn.Softmax(-1),
    "attention": lambda: Calls(attention_with_a_large_scale),
}


@pytest.mark.parametrize("name", LAYERS)
def test_one_extreme_element(name, compiled):
    torch.manual_seed(0)
    module, ordinary = LAYERS[name]().eval().requires_grad_(False), torch.randn(1, 64, 18, 17)
    optimized = tuned(module, compiled=compiled)
    optimized(ordinary)
    for number in (-3.4e38, 1e9, math.inf, -math.inf, math.nan):
        for row, column in ((0, 0), (6, 7), (8, 9), (17, 16)):
            x = ordinary.clone()
            x[0, 3, row, column] = number
            torch.testing.assert_close(
                optimized(x), module(x), rtol=1e-3, atol=1e-4, equal_nan=True
            )
    assert len(plans(optimized)) == 1


def tenfold(x):
    return x * 10.0 + 1.0


def test_a_factor_after_a_layer_does_not_make_its_terms_overflow(compiled):
    layer = nn.Linear(2, 1, bias=False)
    nn.init.constant_(layer.weight, 0.5)
    optimized = tuned(Calls(tenfold, layer), compiled=compiled)
    assert optimized(torch.tensor([[1.0, 3.0]])).item() == 21
    assert optimized(torch.tensor([[2.0**127, -(2.0**127)]])).item() == 1 and plans(optimized)


def test_bits_are_reinterpreted_from_a_copy_at_any_offset(compiled):
    module = Calls(lambda x: x[2:10].clone().view(torch.int32) + 1)
    optimized = tuned(module, compiled=compiled)
    for start in range(3):
        x = torch.arange(start, start + 12, dtype=torch.uint8)
        assert torch.equal(optimized(x), module(x))
    assert plans(optimized)
