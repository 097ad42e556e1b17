"""Classes for blocks: found without names, and shared by instances that differ a little."""

import itertools
import re

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn

import onnxforge
from harness import assert_gives, classes_of, floats, run_onnxruntime, source_of
from networks import export, with_any_length
from onnxforge import Builder
from onnxforge.structure.class_names import _family


def assert_matches(model, *inputs):
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), rtol=1e-3, atol=1e-4)


def test_blocks_without_names_are_found_apart_and_inside_one_another():
    op, seeds = Builder(18), itertools.count()

    def stored(*shape):
        return np.abs(floats(*shape, seed=next(seeds))) / 8 + 0.01

    def unit(x):
        x = op.Conv(x, stored(4, 4, 3, 3), pads=[1] * 4)
        return op.Relu(op.BatchNormalization(x, *(stored(4) for _ in range(4))))

    x = op.input("x", "float", ["n", 4, 16, 16])
    for _ in range(3):
        for _ in range(2):
            x = op.Add(x, unit(unit(x)))
        x = op.MaxPool(unit(x), kernel_shape=[2, 2], strides=[2, 2])
    model = op.finish(x)
    assert classes_of(source_of(model)) == ["ConvNormAct", "ResidualBlock", "Model"]
    assert_matches(model, floats(2, 4, 16, 16))


class Unit(nn.Module):
    def __init__(self, size=3, dilation=1, is_uneven=False):
        super().__init__()
        self.is_uneven = is_uneven
        padding = 0 if is_uneven else size // 2 * dilation
        self.conv = nn.Conv1d(4, 4, size, padding=padding, dilation=dilation)
        self.out = nn.Conv1d(4, 4, 1)

    def forward(self, x, condition=None):
        x = x if condition is None else x + condition
        x = F.pad(x, (0, 2)) if self.is_uneven else x
        return self.out(self.conv(x).tanh())


class Units(nn.Module):
    def __init__(self, *units, conditioned=()):
        super().__init__()
        self.units, self.conditioned = nn.ModuleList(units), conditioned

    def forward(self, x, condition):
        for index, unit in enumerate(self.units):
            x = unit(x, condition) if index in self.conditioned else unit(x)
        return x * condition


def converted_source(original):
    inputs = torch.rand(2, 4, 9), torch.rand(2, 4, 9)
    file = export(original.eval(), inputs, dynamo=False, dynamic=False)
    torch.testing.assert_close(onnxforge.load(file)(*inputs), original(*inputs))
    return source_of(file)


def test_an_argument_that_some_instances_lack_is_optional():
    source = converted_source(Units(Unit(), Unit(), Unit(), conditioned=[1]))
    assert classes_of(source) == ["Unit", "Model"] and "Tensor | None = None" in source


def test_uneven_padding_is_an_optional_step():
    source = converted_source(Units(Unit(), Unit(is_uneven=True)))
    assert classes_of(source) == ["Unit", "Model"] and "if self.use_pad:" in source


def test_padding_follows_from_the_kernel_and_the_dilation():
    source = converted_source(Units(Unit(3, 1), Unit(5, 2), Unit(7, 3)))
    assert "padding=kernel_size // 2 * dilation" in source


class Parallel(nn.Module):
    class Branch(nn.Module):
        def __init__(self):
            super().__init__()
            self.first, self.second = nn.Conv1d(4, 4, 1), nn.Conv1d(4, 4, 1)

        def forward(self, x):
            return self.second(self.first(x.tanh()).relu())

    def __init__(self):
        super().__init__()
        self.stem = nn.Conv1d(4, 4, 1)
        self.branches = nn.ModuleList(self.Branch() for _ in range(3))

    def forward(self, x, condition):
        x = self.stem(x)
        return sum((branch(x) for branch in self.branches), condition)


def test_an_activation_that_the_exporter_merged_splits_no_class():
    assert classes_of(converted_source(Parallel())) == ["Branch", "Model"]


class Watched(nn.Module):
    def __init__(self):
        super().__init__()
        self.units = nn.ModuleList(Unit() for _ in range(4))

    def forward(self, x):
        states = []
        for unit in self.units:
            states.append(x := unit(x))
        return x.mean(), *states


def test_what_each_layer_gives_the_output_is_collected_in_a_loop():
    model = export(Watched(), (torch.zeros(2, 4, 9),), dynamo=False, dynamic=False)
    assert "for unit in self.units:" in source_of(model)
    assert_matches(model, floats(2, 4, 9))


def test_keras_layers_are_grouped_by_the_start_of_their_names():
    op = Builder(17)
    x = op.input("x", "float", ["n", 4, 8, 8])
    for seed, (block, layer) in enumerate(itertools.product("abc", ("expand", "mix", "project"))):
        weight = floats(4, 4, 1, 1, seed=seed)
        name = f"net/block1{block}_{layer}/convolution/merged_input:0"
        x = op.Tanh(op.Conv(x, op.initializer(weight, name)))
    model = op.finish(x)
    model.producer_name = "tf2onnx"
    assert "blocks.2.project.weight" in onnxforge.load(model).state_dict()
    assert_matches(model, floats(2, 4, 8, 8))


def test_steps_that_a_long_forward_repeats_become_a_method():
    op = Builder(17)
    x = op.input("x", "float", ["n", 4, 64])
    weight, parts = op.initializer(floats(4, 4, 3), "filters"), []
    for stride in range(2, 12):
        y = op.Cos(op.Neg(op.Abs(op.Sin(op.MaxPool(x, kernel_shape=[2], strides=[stride + 1])))))
        parts.append(op.Conv(y, weight))
    model = op.finish(op.Concat(*parts, axis=2))
    assert source_of(model).count("F.max_pool1d(") == 1
    assert_matches(model, floats(2, 4, 64))


class Turns(nn.Module):
    """The layers at `places` get another condition than the rest, as local attention does."""

    def __init__(self, count, places):
        super().__init__()
        self.units, self.places = nn.ModuleList(Unit() for _ in range(count)), places

    def forward(self, x, condition):
        usual, other = condition.sin(), condition.cos()
        for index, unit in enumerate(self.units):
            x = unit(x, other if index in self.places else usual)
        return x


@pytest.mark.parametrize(
    ("count", "places", "test"),
    [(4, [1, 3], "index % 2 == 0"), (7, [2, 5], "index % 3 == 2"), (6, [0, 1], "index in (0, 1)")],
)
def test_layers_that_take_turns_in_an_argument_share_one_loop(count, places, test):
    source = converted_source(Turns(count, places))
    assert "for index, unit in enumerate(self.units):" in source and f"if {test}:" in source


class Stacked(nn.Module):
    def __init__(self, recurrence):
        super().__init__()
        self.recurrence = recurrence

    def forward(self, x):
        return self.recurrence(x)[0]


@pytest.mark.parametrize(
    "build",
    [lambda: nn.LSTM(4, 5, 3, batch_first=True), lambda: nn.GRU(4, 5, 2, bidirectional=True)],
    ids=["lstm", "gru"],
)
def test_stacked_recurrent_layers_are_one_module_with_the_original_keys(build):
    original, x = Stacked(build()).eval(), torch.rand(2, 6, 4)
    converted = onnxforge.load(export(original, (x,), dynamo=False))
    torch.testing.assert_close(converted.state_dict(), original.state_dict())
    torch.testing.assert_close(converted(x), original(x))


def test_a_family_name_that_ends_in_a_capital_stays_whole():
    stated = {"MobileViTLayer", "MobileViTAttention", "MobileViTSelfAttention"}
    assert _family("MobileViTSelfAttention", stated) == "MobileViT"


class Indexed(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv1d(4, 4, 1)

    def forward(self, x, positions):
        return self.conv(x)[:, :, (positions * 3).clamp(max=2)]


class Measuring(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv1d(4, 4, 2, stride=2)
        self.layers = nn.ModuleList(Indexed() for _ in range(3))

    def forward(self, x):
        x = self.stem(x)
        positions = torch.arange(x.shape[2])
        for layer in self.layers:
            x = layer(x, positions)
        return x


def test_a_merged_table_goes_to_the_parent_though_it_needs_the_size_of_an_earlier_layer():
    model = with_any_length(Measuring(), torch.rand(2, 4, 10))
    assert classes_of(source_of(model)) == ["Layer", "Model"]
    assert_matches(model, floats(2, 4, 14))


class Gated(Unit):
    def forward(self, x, mask):
        return super().forward(x * mask.unsqueeze(1))


class Half(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem, self.layers = nn.Conv1d(4, 4, 1), nn.ModuleList(Gated() for _ in range(2))

    def forward(self, x, ids):
        x, mask = self.stem(x), ids.cos().exp()
        for layer in self.layers:
            x = layer(x, mask)
        return x


class Halves(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder, self.decoder = Half(), Half()

    def forward(self, x, ids):
        return self.decoder(self.encoder(x, ids), ids)


def test_a_mask_that_the_layers_of_two_stacks_share_splits_neither_stack():
    model = with_any_length(Halves(), torch.rand(2, 4, 9), torch.rand(2, 9))
    assert "def forward_" not in source_of(model)
    assert_matches(model, floats(2, 4, 7), floats(2, 7))


def test_blocks_that_differ_in_a_kernels_default_share_a_class():
    op = onnxforge.Builder(21)
    x, last = op.input("x", "float", [1, 4, 8]), op.input("last", "int32", [1])
    for n, window in enumerate([2, -1, 2]):
        weight = op.initializer(floats(8, 24, seed=n), f"layers.{n}.qkv.weight")
        x, *_ = op.GroupQueryAttention(
            op.MatMul(x, weight), None, None, None, None, last, np.int32(4), num_heads=1,
            kv_num_heads=1, local_window_size=window, _domain="com.microsoft", _outputs=3,
        )  # fmt: skip
        x = op.MatMul(x, op.initializer(floats(8, 8, seed=n), f"layers.{n}.out.weight"))
    source = source_of(op.finish(op.declare(x, "float", None), check=False))
    assert source.count("group_query_attention(") == 1 and "window=self.window" in source


def test_a_default_that_another_call_changes_is_not_spelt_out():
    op = onnxforge.Builder(21)
    x = op.input("x", "float", [1, 4, 8, 8])
    pools = [op.LpPool(x, kernel_shape=[2, 2], pads=[1] * 4, ceil_mode=mode) for mode in (0, 1)]
    assert re.findall(r"ceil_mode=\w+", source_of(op.finish(*pools))) == ["ceil_mode=True"]
