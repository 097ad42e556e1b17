"""Elementwise operators and activations."""

import math

import numpy as np
import pytest

from harness import assert_gives, floats, run_converted, single_node, source_of
from onnxforge import Builder


@pytest.mark.parametrize(("fmod", "expected"), [(0, [2, -2, -1]), (1, [-1, 1, -1])])
def test_mod_takes_the_sign_of_the_divisor_unless_it_is_fmod(fmod, expected):
    node = single_node("Mod", np.int64([-7, 7, -7]), np.int64([3, -3, -3]), fmod=fmod)
    assert_gives(*node, np.int64(expected))


def test_a_float_remainder_of_zero_has_the_sign_of_the_divisor():
    model, feeds = single_node("Mod", np.float32([4, -4]), np.float32([-2, 2]), opset=28)
    assert np.signbit(run_converted(model, *feeds)[0]).tolist() == [True, False]


@pytest.mark.parametrize(
    ("op_type", "arguments", "expected"),
    [
        ("Max", {}, 2**64 - 1),
        ("Min", {}, 7),
        ("Mod", {}, (2**64 - 1) % 7),
        ("BitShift", {"direction": "RIGHT"}, 2**57 - 1),
    ],
)
def test_uint64_is_unsigned_above_the_range_of_int64(op_type, arguments, expected):
    node = single_node(op_type, np.uint64([2**64 - 1]), np.uint64([7]), **arguments)
    assert_gives(*node, np.uint64([expected]))


def test_sign_keeps_nan():
    x = np.float32([np.nan, -2, 0])
    assert_gives(*single_node("Sign", x), np.float32([np.nan, -1, 0]))


def test_an_infinite_slope_leaves_zero_alone():
    node = single_node("LeakyRelu", np.float32([-1, 0, 2]), alpha=math.inf)
    assert_gives(*node, np.float32([-np.inf, 0, 2]))


def test_softplus_keeps_double_precision_above_twenty():
    node = single_node("Softplus", np.float64([21]))
    assert_gives(*node, np.float64([21 + math.exp(-21)]), rtol=1e-14, atol=0)


@pytest.mark.parametrize(("dtype", "gap"), [(np.float32, 18), (np.float64, 40)])
def test_log_softmax_keeps_the_digits_of_a_probability_close_to_one(dtype, gap):
    node = single_node("LogSoftmax", dtype([0, -gap]))
    assert_gives(*node, dtype([-math.exp(-gap), -gap]), atol=0)


def test_shrink_by_a_whole_bias_is_exact_for_large_integers():
    node = single_node("Shrink", np.int64([2**60 + 3, 0]), bias=1.0, lambd=1.0)
    assert_gives(*node, np.int64([2**60 + 2, 0]))


@pytest.mark.parametrize(
    ("opset", "shape", "aligned", "is_layer"),
    [(16, (3, 1), (3, 1), True), (16, (3,), (3,), False), (6, (3,), (3, 1), True)],
)
def test_prelu_is_a_layer_only_if_its_slopes_follow_the_channels(opset, shape, aligned, is_layer):
    x, slope = floats(2, 3, 3), floats(*shape, seed=1)
    model, feeds = single_node("PRelu", x, slope, opset=opset, stored=[1])
    assert_gives(model, feeds, np.where(x < 0, x * slope.reshape(aligned), x))
    assert ("nn.PReLU(3)" in source_of(model)) == is_layer


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (lambda op, n: op.Mod(op.Neg(n), np.int64(3)), 1),
        (lambda op, n: op.Abs(op.Sub(n, np.int64(9))), 4),
        (lambda op, n: op.Max(np.int64(7), n, np.int64(2)), 7),
        (lambda op, n: op.Min(n, np.int64(3)), 3),
        (lambda op, n: op.ReduceProd(op.Tile(op.Unsqueeze(n, [0]), [2]), keepdims=0), 25),
    ],
)
def test_functions_of_a_size_stay_python_numbers(build, expected):
    op = Builder(21)
    x = op.input("x", np.dtype("float32"), ["n"])
    count = build(op, op.Gather(op.Shape(x), np.int64(0)))
    model = op.finish(op.ConstantOfShape(op.Unsqueeze(count, [0])), check=False)
    assert_gives(model, [floats(5)], np.zeros(expected, np.float32))
    assert "torch.tensor" not in source_of(model)
