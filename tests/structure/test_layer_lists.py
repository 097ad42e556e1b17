"""Layers of one list that differ in what they take, and still share a loop and a class."""

import numpy as np
import pytest
import torch
from torch import nn

import onnxforge
from harness import assert_gives, classes_of, floats, run_onnxruntime, source_of
from networks import with_any_length


class Biased(nn.Module):
    """As in T5, the first layer alone has a table, and needs its own keys to look it up."""

    def __init__(self, is_first):
        super().__init__()
        self.query, self.key = nn.Conv1d(4, 4, 1), nn.Conv1d(4, 4, 2, stride=2)
        self.table = nn.Embedding(20, 1) if is_first else None

    def forward(self, x, mask):
        query, key = self.query(x), self.key(x)
        if self.table is not None:
            mask = self.table(torch.arange(key.shape[2]))[:, 0] + mask
        return key @ (query.transpose(1, 2) @ key * mask).tanh().transpose(1, 2), mask


class Relay(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleList(Biased(index == 0) for index in range(4))

    def forward(self, x, ids):
        mask = (ids > 0).float()[..., None]
        for layer in self.layers:
            x, mask = layer(x, mask)
        return x


def test_what_only_the_first_layer_can_compute_is_handed_from_layer_to_layer():
    original = Relay()
    model = with_any_length(original, torch.rand(2, 4, 9), torch.randint(2, (2, 9)))
    assert classes_of(source_of(model)) == ["Layer", "Model"]
    assert ", mask = layer(" in source_of(model)
    inputs = torch.rand(2, 4, 12), torch.randint(2, (2, 12))
    torch.testing.assert_close(onnxforge.load(model)(*inputs), original(*inputs))


class Masked(Biased):
    """Every layer reads the mask too, so the bias cannot take its place."""

    def forward(self, x, mask, bias):
        x, bias = super().forward(x, mask if bias is None else bias)
        return (x.transpose(1, 2) * mask).transpose(1, 2), bias


class Scaled(Biased):
    def forward(self, x, mask, scale):
        return super().forward(x, mask if scale is None else mask * scale)


class Preparing(nn.Module):
    """The first block computes something for its attention that no other block has."""

    def __init__(self, is_first):
        super().__init__()
        self.attention, self.out = Scaled(is_first), nn.Conv1d(4, 4, 1)

    def forward(self, x, mask, bias):
        if bias is None:
            x, bias = self.attention(x, mask, mask.sum().sin())
        else:
            x, _ = self.attention(x, bias, None)
        return self.out(x), bias


class Handing(nn.Module):
    def __init__(self, layer_class):
        super().__init__()
        self.layers = nn.ModuleList(layer_class(index == 0) for index in range(4))

    def forward(self, x, ids):
        mask, bias = (ids > 0).float()[..., None], None
        for layer in self.layers:
            x, bias = layer(x, mask, bias)
        return x


@pytest.mark.parametrize("layer_class", [Masked, Preparing])
def test_nothing_is_handed_on_if_later_layers_cannot_have_the_first_ones_parameters(layer_class):
    original = Handing(layer_class)
    model = with_any_length(original, torch.rand(2, 4, 9), torch.randint(2, (2, 9)))
    inputs = torch.rand(2, 4, 12), torch.randint(2, (2, 12))
    torch.testing.assert_close(onnxforge.load(model)(*inputs), original(*inputs))


class Mixer(nn.Module):
    def __init__(self, is_positional):
        super().__init__()
        self.is_positional = is_positional
        self.query, self.key = nn.Conv1d(4, 4, 1), nn.Conv1d(4, 4, 1)

    def forward(self, x, table, mask):
        query = self.query(x)
        if self.is_positional:
            query = query * table
        return (query + self.key(x) * mask).tanh()


class Residual(nn.Module):
    def __init__(self, is_positional):
        super().__init__()
        self.mixer, self.out = Mixer(is_positional), nn.Conv1d(4, 4, 1)

    def forward(self, x, table, mask):
        return x + self.out(self.mixer(x, table, mask))


class SomePositional(nn.Module):
    def __init__(self, pattern):
        super().__init__()
        self.layers = nn.ModuleList(Residual(flag == "1") for flag in pattern)

    def forward(self, x, ids):
        table, mask = torch.arange(ids.shape[1]).float().cos(), (ids > 0).float()[:, None]
        for layer in self.layers:
            x = layer(x, table, mask)
        return x


@pytest.mark.parametrize(
    ("pattern", "made"),
    [
        ("1010", "Layer(use_extra_step=index % 2 == 0) for index in range(4)"),
        ("11101110", "Layer(use_extra_step=index % 4 != 3) for index in range(8)"),
        ("1011110", "Layer(use_extra_step=index % 5 != 1) for index in range(7)"),
        ("1001011", "Layer(use_extra_step=index not in (1, 2, 4)) for index in range(7)"),
        ("01110", "*(Layer() for _ in range(3))"),
    ],
)
def test_layers_that_do_not_read_a_table_take_it_all_the_same(pattern, made):
    original = SomePositional(pattern)
    model = with_any_length(original, torch.rand(2, 4, 9), torch.randint(2, (2, 9)))
    assert classes_of(source_of(model)) == ["Mixer", "Layer", "Model"]
    assert "for layer in self.layers:" in source_of(model) and made in source_of(model)
    inputs = torch.rand(2, 4, 12), torch.randint(2, (2, 12))
    torch.testing.assert_close(onnxforge.load(model)(*inputs), original(*inputs))


def with_rotary_tables(sorts):
    """A layer for each sort of table, or for None without one, as onnxruntime's builder has it."""
    op = onnxforge.Builder(21)
    x, last = op.input("x", "float", [1, 4, 16]), op.input("last", "int32", [1])
    tables = {
        sort: [
            op.initializer(floats(600, 8, seed=2 * seed + n), f"{part}_cache_{sort}")
            for n, part in enumerate(["cos", "sin"])
        ]
        for seed, sort in enumerate(dict.fromkeys(filter(None, sorts)))
    }
    for n, sort in enumerate(sorts):
        weight = op.initializer(floats(16, 48, seed=n) / 4, f"layers.{n}.qkv.weight")
        x, *_ = op.GroupQueryAttention(
            op.MatMul(x, weight), None, None, None, None, last, np.int32(4), *tables.get(sort, []),
            num_heads=1, kv_num_heads=1, do_rotary=int(bool(sort)),
            _domain="com.microsoft", _outputs=3,
        )  # fmt: skip
        x = op.MatMul(x, op.initializer(floats(16, 16, seed=n) / 4, f"layers.{n}.out.weight"))
    return op.finish(op.declare(x, "float", None), check=False)


@pytest.mark.parametrize(
    ("sorts", "lines"),
    [
        (["local", "local", "global"] * 2, ["if index % 3 == 2:", "cos=cos, sin=sin"]),
        ([None, "local", "local"] * 2, ["for layer in self.layers:", "class Rotary"]),
    ],
)
def test_layers_that_read_different_stored_tables_share_a_loop(sorts, lines):
    model, inputs = with_rotary_tables(sorts), [floats(1, 4, 16), np.int32([3])]
    assert all(line in source_of(model) for line in lines)
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)
