"""What the variables, methods, classes and parameters of the source are called."""

import re

import pytest
import torch
from torch import nn

import onnxforge
from harness import source_of
from networks import export


def checked_source(original, *inputs):
    file = export(original.eval(), inputs, dynamo=False, dynamic=False)
    torch.testing.assert_close(onnxforge.load(file)(*inputs), original(*inputs))
    return source_of(file)


class Sharpened(nn.Module):
    """No fused attention squares its scores."""

    def __init__(self):
        super().__init__()
        self.projection = nn.Linear(4, 12)

    def forward(self, x):
        first, second, third = self.projection(x).chunk(3, dim=-1)
        scores = torch.einsum("bld,btd->blt", first, second) ** 2
        return scores.softmax(-1) @ third


def test_an_attention_that_stays_in_steps_has_a_query_a_key_and_a_value():
    assert "query, key, value = " in checked_source(Sharpened(), torch.rand(2, 5, 4))


class TwoTables(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(4, 4), nn.Linear(4, 4)

    def forward(self, x, ids):
        gain = ids.float().sin().exp().sqrt().cos().abs().log1p().neg().tanh()
        shift = (ids * 2).float().cos().exp().log1p().sin().neg().exp().sqrt().tanh()
        return self.second(self.first(x * gain + shift) * gain + shift) * gain + shift


def test_a_second_table_and_its_method_have_no_number():
    source = checked_source(TwoTables(), torch.rand(2, 4), torch.randint(5, (2, 4)))
    assert "other_table = self.make_other_table(" in source


class Mixer(nn.Module):
    def __init__(self, rotates):
        super().__init__()
        self.rotates = rotates
        self.first, self.second = nn.Linear(4, 4), nn.Linear(4, 4)

    def forward(self, x, cos, sin):
        x = self.first(x)
        if self.rotates:
            x = x * cos + torch.cat([-x[..., 2:], x[..., :2]], dim=-1) * sin
        return self.second(x.tanh() if self.rotates else x.sigmoid())


class Mixers(nn.Module):
    def __init__(self):
        super().__init__()
        self.mixers = nn.ModuleList(Mixer(rotates) for rotates in (True, False, True, False))

    def forward(self, x, positions):
        cos, sin = positions.float().cos(), positions.float().sin()
        for mixer in self.mixers:
            x = mixer(x, cos, sin)
        return x


def test_the_class_that_alone_rotates_is_named_for_that():
    source = checked_source(Mixers(), torch.rand(2, 3, 5, 4), torch.randint(9, (2, 1, 5, 4)))
    assert set(re.findall(r"^class (\w+)", source, re.M)) == {"RotaryMixer", "Mixer", "Model"}


class Gate(nn.Module):
    def __init__(self):
        super().__init__()
        self.mix, self.gate_const = nn.Linear(4, 4), nn.Parameter(torch.rand(4))

    def forward(self, x):
        return self.mix(x).tanh() * self.gate_const


class Autoencoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.gates = nn.Sequential(Gate(), Gate())
        self.reconstruction, self.constraint = nn.Linear(4, 3), nn.Parameter(torch.rand(3))

    def forward(self, x):
        return self.reconstruction(self.gates(x)).tanh() * self.constraint


@pytest.mark.parametrize("dynamo", [False, True])
def test_a_key_with_the_letters_const_is_not_taken_for_an_exporters_name(dynamo):
    original = Autoencoder().eval()
    converted = onnxforge.load(export(original, (torch.rand(2, 4),), dynamo=dynamo, dynamic=False))
    torch.testing.assert_close(
        dict(converted.named_parameters()), dict(original.named_parameters())
    )
