"""Calls and modules that look like those of a plan, and must not be served by it."""

import pytest
import torch
from torch import nn

from tuned import plans, tuned


class Calls(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function, self.factor = function, 2
        self.scale = nn.Parameter(torch.ones(1))

    def forward(self, *inputs):
        return self.function(self, *inputs)


def check(optimized, *inputs):
    torch.testing.assert_close(optimized(*inputs), Calls.forward(optimized, *inputs))


@pytest.mark.parametrize(
    ("name", "other"),
    [("factor", 2.0), ("scale", nn.Parameter(torch.ones(1, 1).double(), requires_grad=False))],
)
def test_an_equal_value_of_another_kind_is_a_change(name, other):
    optimized = tuned(Calls(lambda self, x: (x * self.factor, x * self.scale)), compiled=False)
    check(optimized, torch.arange(3))
    setattr(optimized, name, other)
    check(optimized, torch.arange(3))
    assert plans(optimized)


def test_a_weight_from_inference_mode_is_never_taken_for_fixed():
    optimized = tuned(Calls(lambda self, x: x * self.scale), compiled=False)
    with torch.inference_mode():
        optimized.scale = nn.Parameter(torch.zeros(1), requires_grad=False)
        optimized(torch.ones(2))
        optimized.scale.add_(3)
        assert optimized(torch.ones(2)).tolist() == [3, 3]


def doubled_through_a_reshape(_, x):
    y = x + 1
    y.T.reshape(-1).mul_(2)
    return y


def doubled_if_contiguous(_, x):
    y = x + 1
    return y + y.contiguous().mul_(2)


@pytest.mark.parametrize("function", [doubled_through_a_reshape, doubled_if_contiguous])
def test_a_write_reaches_what_only_other_sizes_or_strides_share(function):
    optimized = tuned(Calls(function), compiled=False)
    for x in (torch.ones(3, 3).T, torch.ones(3, 3), torch.ones(4, 3), torch.ones(1, 3)):
        check(optimized, x)


def test_one_tensor_given_twice_is_told_from_two():
    optimized = tuned(Calls(lambda _, a, b: a + 1 if a is b else a - b), True, compiled=False)
    x = torch.ones(2)
    check(optimized, x, x.clone())
    with pytest.warns(UserWarning, match="first result differs"):
        check(optimized, x, x)


def test_where_a_tensor_starts_is_read_at_every_call():
    optimized = tuned(Calls(lambda _, x: x + x.storage_offset()), compiled=False)
    for start in (0, 1):
        check(optimized, torch.ones(3)[start : start + 2])


def test_the_default_type_is_followed():
    optimized = tuned(Calls(lambda _, x: x / 2), compiled=False)
    check(optimized, torch.arange(3))
    torch.set_default_dtype(torch.float64)
    try:
        check(optimized, torch.arange(3))
    finally:
        torch.set_default_dtype(torch.float32)


def test_a_parameter_that_is_unfrozen_gets_its_gradient():
    optimized = tuned(Calls(lambda self, x: x * self.scale), compiled=False)
    optimized(torch.ones(2))
    optimized.requires_grad_(True)(torch.ones(2)).sum().backward()
    assert optimized.scale.grad.tolist() == [2]


def test_an_attribute_named_decode_hides_no_plan():
    module = Calls(lambda self, x: x * self.factor)
    module.decode = True
    optimized = tuned(module, compiled=False)
    check(optimized, torch.ones(2))
    assert plans(optimized)


@pytest.mark.parametrize("compiled", [False, True])
def test_a_result_of_which_only_the_shape_is_read(compiled):
    def measure(self, x):
        unread = self.conv(x), self.linear(x), x.sigmoid() + 1, x.long() // 2, x.softmax(1)
        return x * sum(each.shape[2] for each in unread)

    module = Calls(measure)
    module.conv, module.linear = nn.Conv2d(2, 2, 3, stride=2), nn.Linear(256, 256)
    optimized = tuned(module, compiled=compiled)
    for height in (5, 8, 11):
        check(optimized, torch.rand(1, 2, height, 256))
    assert plans(optimized)
