import numpy as np
import pytest
import torch

import onnxforge
from harness import assert_gives, floats, run_onnxruntime, source_of
from onnxforge import Builder


def size_of(op, x, axis):
    return op.Gather(op.Shape(x), np.array(axis))


def test_shape_arithmetic_becomes_python_numbers():
    op = Builder(18)
    x = op.input("x", "float", ["batch", "length", 6])
    sizes = [op.Unsqueeze(size_of(op, x, axis), np.array([0])) for axis in (0, 1)]
    model = op.finish(op.Reshape(x, op.Concat(*sizes, np.array([2, 3]), axis=0)))
    assert "torch.tensor" not in source_of(model)
    for data in (floats(2, 5, 6), floats(1, 7, 6), floats(0, 1, 6)):
        assert_gives(model, [data], data.reshape(*data.shape[:2], 2, 3))


def test_integer_division_of_sizes_truncates():
    op = Builder(18)
    x = op.input("x", "float", ["n"])
    model = op.finish(op.Div(op.Sub(np.array(0), size_of(op, x, 0)), np.array(2)))
    assert_gives(model, [floats(7)], np.array(-3))


def test_float_arithmetic_on_sizes_rounds_to_single_precision():
    op = Builder(18)
    x = op.input("x", "float", ["n"])
    scaled = op.Mul(op.Cast(size_of(op, x, 0), to=1), op.Constant(value_float=0.7))
    model = op.finish(op.Cast(op.Floor(scaled), to=7))
    # In double precision, 10 times this float is 6.99999988.
    assert_gives(model, [floats(10)], np.array(7))


def test_a_computed_zero_in_a_reshape_copies_the_size():
    op = Builder(18)
    x, empty = op.input("x", "float", [2, 6]), op.input("empty", "float", ["n"])
    model = op.finish(op.Reshape(x, op.Concat(op.Shape(empty), np.array([-1]), axis=0)))
    assert_gives(model, [floats(2, 6), floats(0)], floats(2, 6))
    assert_gives(model, [floats(2, 6), floats(3)], floats(2, 6).reshape(3, 4))


def test_two_sizes_of_one_name_may_differ():
    op = Builder(18)
    model = op.finish(op.Shape(op.input("x", "float", ["size", "size"])))
    assert_gives(model, [floats(2, 5)], np.array([2, 5]))


def test_stale_declarations_of_inner_shapes_are_ignored():
    op = Builder(18)
    inner = op.declare(op.Relu(op.input("x", "float", ["n"])), "float", [99])
    assert_gives(op.finish(op.Shape(inner), check=False), [floats(3)], np.array([3]))


def test_forward_rejects_an_input_that_contradicts_a_fixed_size():
    op = Builder(18)
    module = onnxforge.load(op.finish(op.Shape(op.input("image", "float", ["n", 3]))))
    with pytest.raises(ValueError, match=r"image must have the shape \[any, 3\], but has \[2, 4\]"):
        module(torch.zeros(2, 4))


def test_a_fixed_size_is_checked_even_if_only_its_number_was_used():
    op = Builder(18)
    module = onnxforge.load(op.finish(op.Shape(op.input("x", "float", [2, 3]))))
    with pytest.raises(ValueError, match="x must have the shape"):
        module(torch.zeros(2, 4))


@pytest.mark.parametrize(
    ("name", "value", "from_node", "is_parameter"),
    [
        ("gain", np.float32(0.7), False, True),
        ("block.w_0", np.float32([1.0]), True, True),
        ("onnx::Mul_7", np.float32(14.2849), False, True),
        ("val_3", np.float32(0.5), False, False),
        ("c", np.float32(0.123456), True, False),
        ("table", floats(3), True, True),
        ("mask", np.float32([0, -np.inf, 0]), False, False),
    ],
)
def test_learned_values_are_parameters_and_fixed_ones_are_not(name, value, from_node, is_parameter):
    op = Builder(18)
    value = np.asarray(value)
    stored = op.Constant(value=value, _outputs=[name]) if from_node else op.initializer(value, name)
    module = onnxforge.load(op.finish(op.Add(op.input("x", "float", [3]), stored)))
    assert len(list(module.parameters())) == is_parameter
    torch.testing.assert_close(module(torch.zeros(3)), torch.zeros(3) + torch.from_numpy(value))


def test_folding_neither_merges_nor_absorbs_weights():
    op = Builder(18)
    a, b = op.initializer(floats(3), "a"), op.initializer(floats(3), "b")
    module = onnxforge.load(op.finish(op.Mul(op.input("x", "float", [3]), op.Add(op.Exp(a), b))))
    module(torch.ones(3)).sum().backward()
    assert [p.grad is not None for p in module.parameters()] == [True, True]


def test_a_large_constant_is_left_to_run_time(tmp_path):
    op = Builder(18)
    zeros = op.ConstantOfShape(np.array([100_000, 100_000]))
    folder = onnxforge.convert(op.finish(op.Add(op.input("x", "float", []), zeros)), tmp_path / "m")
    assert (folder / "weights.safetensors").stat().st_size < 1000


def test_a_loop_state_may_change_its_shape():
    op = Builder(18)
    body = op.subgraph()
    body.input("trip", "int64", [])
    going, state = body.input("going", "bool", []), body.input("state", "float", [None])
    doubled = body.declare(body.Concat(state, state, axis=0), "float", [None])
    graph = body.graph(going, doubled, body.declare(body.Shape(state), "int64", [1]))
    final, sizes = op.Loop(np.array(3), None, op.input("x", "float", [1]), body=graph, _outputs=2)
    model = op.finish(op.Shape(final), sizes)
    assert_gives(model, [floats(1)], np.array([8]), np.array([[1], [2], [4]]))
    assert run_onnxruntime(model, floats(1))[0] == 8
