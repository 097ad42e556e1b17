"""What exporters spell out at length comes back as an author's words, with the same result."""

import numpy as np
import pytest
import torch

import onnxforge
from harness import assert_gives, floats, run_onnxruntime, source_of
from onnxforge import Builder


def checked_source(op, result, *inputs):
    model = op.finish(result)
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)
    return source_of(model)


def size_of(op, x, axis):
    return op.Gather(op.Shape(x), np.array(axis))


def positions(op, count):
    return op.Range(np.array(0), count, np.array(1))


@pytest.mark.parametrize(
    ("weight", "bias", "layer"),
    [
        ("net/conv/kernel:0", "net/conv/bias:0", "nn.Conv1d(2, 4, 3)"),
        ("conv_0.w_0", "conv_0.b_0", "nn.Conv2d(2, 4, (1, 3))"),
        ("conv.weight", "offsets", "nn.Conv2d(2, 4, (1, 3), bias=False)"),
    ],
)
def test_a_convolution_takes_its_bias_and_one_axis_unless_a_key_would_change(weight, bias, layer):
    op = Builder(13)
    x = op.Unsqueeze(op.input("x", "float", ["batch", 2, 9]), [2])
    x = op.Conv(x, op.initializer(floats(4, 2, 1, 3), weight))
    x = op.Relu(op.Add(x, op.initializer(floats(1, 4, 1, 1), bias)))
    assert layer in checked_source(op, op.Squeeze(x, [2]), floats(3, 2, 9))


@pytest.mark.parametrize(("new_axis", "is_norm"), [(1, True), (0, False)])
def test_a_norm_by_moments_must_line_up_with_its_input(new_axis, is_norm):
    op = Builder(13)
    x = op.input("x", "float", [4, 4])
    mean, second = (op.ReduceMean(y, axes=[1], keepdims=0) for y in (x, op.Mul(x, x)))
    variance = op.Max(op.Sub(second, op.Mul(mean, mean)), op.Constant(value_float=0.0))
    variance = op.Add(op.Unsqueeze(variance, [new_axis]), op.Constant(value_float=1e-6))
    factor = op.Mul(op.Reciprocal(op.Sqrt(variance)), op.initializer(floats(1, 4), "norm/scale:0"))
    y = op.Add(
        op.Mul(op.Sub(x, op.Unsqueeze(mean, [1])), factor),
        op.initializer(floats(1, 4, seed=2), "norm/bias:0"),
    )
    assert ("nn.LayerNorm(4, eps=1e-06)" in checked_source(op, y, floats(4, 4))) == is_norm


def test_products_of_merged_heads_are_attention():
    op = Builder(14)
    x = op.input("x", "float", ["batch", 2, 5, 4])
    rows = op.Reshape(x, [-1, 5, 4])
    scores = op.MatMul(rows, op.Transpose(rows, perm=[0, 2, 1]))
    weights = op.Softmax(op.Mul(scores, op.Constant(value_float=0.5)))
    y = op.Reshape(op.MatMul(weights, rows), [-1, 2, 5, 4])
    assert "return ops.attention(x, x, x)" in checked_source(op, y, floats(3, 2, 5, 4))


def test_axes_that_come_and_go_leave_one_transpose():
    op = Builder(13)
    x = op.Unsqueeze(op.input("x", "float", ["batch", 3, 3]), [2])
    y = op.Squeeze(op.Transpose(x, perm=[0, 2, 3, 1]), [1])
    assert "return x.transpose(1, 2)\n" in checked_source(op, y, floats(2, 3, 3))


def test_heads_are_counted_after_a_convolution_of_any_length():
    op = Builder(13)
    x = op.Conv(op.input("x", "float", ["batch", 1, "samples"]), floats(6, 1, 4), strides=[2])
    x = op.Transpose(x, perm=[0, 2, 1])
    target = op.Concat(op.Slice(op.Shape(x), [0], [2]), [-1, 3], axis=0)
    assert ", 2, 3)" in checked_source(op, op.Reshape(x, target), floats(2, 1, 11))


@pytest.mark.parametrize(("divisor", "wraps"), [(4, False), (40, True)])
def test_a_bucket_is_wrapped_only_if_it_may_be_negative(divisor, wraps):
    op = Builder(13)
    distance = positions(op, size_of(op, op.input("x", "float", ["length"]), 0))
    ratio = op.Div(op.Cast(distance, to=1), op.Constant(value_float=float(divisor)))
    far = op.Min(op.Add(op.Cast(op.Log(ratio), to=7), np.array(1)), np.array(5))
    y = op.Gather(floats(6, 2), op.Where(op.Less(distance, np.array(4)), distance, far))
    assert ("wrap_negative" in checked_source(op, y, floats(30))) == wraps


@pytest.mark.parametrize(("label", "is_cut"), [("batch", False), ("rows", True)])
def test_a_mask_that_is_read_for_each_sample_has_that_many(label, is_cut):
    op = Builder(14)
    ids, mask = op.input("ids", "int64", ["batch"]), op.input("mask", "int64", [label, 3])
    rows = op.Unsqueeze(positions(op, size_of(op, ids, 0)), [1])
    source = checked_source(op, op.GatherND(mask, rows), np.arange(2), np.arange(6).reshape(2, 3))
    assert ("mask[" in source) == is_cut
    assert ("(ids.shape[0], 3)" in source) != is_cut


@pytest.mark.parametrize(("needs_a_matrix", "branches"), [(True, 0), (False, 1)])
def test_a_size_is_not_tested_if_the_model_needs_it_to_be_one(needs_a_matrix, branches):
    op = Builder(13)
    x = op.input("x", "float", [2, 3, "last"])
    dropped, kept = op.subgraph(), op.subgraph()
    y = op.If(
        op.Equal(size_of(op, x, 2), np.array(1)),
        then_branch=dropped.graph(dropped.Squeeze(x, [2])),
        else_branch=kept.graph(kept.Identity(x)),
    )
    y = op.Gemm(y, floats(3, 4)) if needs_a_matrix else op.Neg(y)
    assert checked_source(op, op.declare(y, "float"), floats(2, 3, 1)).count(" if ") == branches


@pytest.mark.parametrize(("fill", "is_default"), [(0.0, True), (1.0, False)])
def test_an_initial_state_of_zeros_is_left_out(fill, is_default):
    op = Builder(14)
    x = op.input("x", "float", [5, "batch", 2])
    shape = op.Concat([1], op.Slice(op.Shape(x), [1], [2]), [3], axis=0)
    state = op.ConstantOfShape(shape, value=np.float32([fill]))
    y = op.RNN(x, floats(1, 3, 2), floats(1, 3, 3), None, None, state, hidden_size=3)
    assert ("self.rnn, x)" in checked_source(op, y, floats(5, 2, 2))) == is_default


def test_a_grid_is_as_long_as_the_side_of_its_image():
    op = Builder(13)
    x = op.input("x", "float", [1, 2, "height", "width"])
    zero, one = (op.Constant(value_float=number) for number in (0.0, 1.0))
    grid = op.Range(zero, op.Cast(size_of(op, x, 3), to=1), one)
    assert "torch.arange(x.shape[3], " in checked_source(op, op.Add(x, grid), floats(1, 2, 3, 5))


def test_a_convolution_in_one_branch_says_nothing_of_sizes_in_the_other():
    op = Builder(13)
    x, convolves = op.input("x", "float", [1, 2, "length"]), op.input("convolves", "bool", [])
    first, second = op.subgraph(), op.subgraph()
    y = op.If(
        convolves,
        then_branch=first.graph(first.Conv(x, floats(2, 2, 1))),
        else_branch=second.graph(second.Neg(x)),
    )
    is_empty = op.Equal(size_of(op, y, 2), np.array(0))
    assert_gives(op.finish(is_empty), [floats(1, 2, 0), np.array(False)], np.array(True))


def test_group_norm_trains_behind_a_frozen_convolution_with_its_channels_last():
    op = Builder(21)
    x = op.Transpose(op.input("x", "float", ["batch", 9, 9, 3]), perm=[0, 3, 1, 2])
    x = op.Relu(op.Conv(x, op.initializer(floats(4, 3, 3, 3), "conv.weight")))
    weights = (op.initializer(floats(4), f"norm.{name}") for name in ("weight", "bias"))
    model = op.finish(op.GroupNormalization(x, *weights, num_groups=2))
    assert ".contiguous()" in source_of(model)  # Without it, torch crashes below.
    module = onnxforge.load(model)
    module.conv.requires_grad_(False)
    module(torch.rand(2, 9, 9, 3)).sum().backward()
    assert module.norm.bias.grad.tolist() == [2 * 7 * 7] * 4
