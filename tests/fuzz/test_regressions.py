"""Faults that mixed graphs brought out, each with its right value."""

import numpy as np
import onnx.parser
import torch

import onnxforge
from harness import (
    assert_gives,
    assert_same,
    floats,
    run_converted,
    run_onnxruntime,
    run_reference,
    single_node,
)
from onnxforge import Builder
from tuned import tuned


def test_a_missing_bound_of_clip_is_the_largest_number():
    model, inputs = single_node("Clip", np.float32([np.inf, -1]), np.float32(0))
    assert_gives(model, inputs, np.float32([np.finfo(np.float32).max, 0]))


def test_an_old_broadcast_axis_needs_no_known_rank():
    op = Builder(6)
    model = op.finish(op.Add(op.input("x"), np.float32([1, 2]), axis=0, broadcast=1), check=False)
    assert_gives(model, [np.zeros((2, 3), np.float32)], np.float32([[1] * 3, [2] * 3]))


def test_a_weight_called_self_survives_optimize():
    op = Builder(18)
    x = op.Mul(op.input("x", "float", [2]), op.initializer(floats(2), "self"))
    model = op.finish(op.MatMul(x, op.initializer(floats(2, 2), "graph")))
    result = onnxforge.backend.prepare(model, optimize=True).run([np.ones(2, np.float32)])
    assert_same(result, [floats(2) @ floats(2, 2)])


def test_a_seeded_generator_is_not_put_into_a_container_of_modules():
    op = Builder(18)
    model = op.finish(op.RandomNormal(shape=[3], seed=1.0, _name="/layer.3/RandomNormal"))
    assert_same(run_converted(model), run_converted(model))


def test_instance_norm_in_half_precision_keeps_a_small_variance():
    x = np.float16([[[-2.191, -2.31]]])
    model, inputs = single_node(
        "InstanceNormalization", x, np.float16([2]), np.float16([0]), stored=(1, 2)
    )
    assert_same(run_converted(model, *inputs), run_reference(model, *inputs), rtol=1e-3)


def test_a_stored_complex_tensor_is_aligned():
    op = Builder(18)
    values = np.arange(9) * 1j
    picked = op.GatherElements(values, op.input("i", "int64", [1]))
    model = op.finish(picked, op.Add(op.input("x", "double", [9]), np.arange(9.0)))
    assert_gives(model, [np.array([4]), np.zeros(9)], np.array([4j]), np.arange(9.0))


def test_automatic_padding_is_never_negative():
    x = np.float32([[[1, 2, 3]]])
    model, inputs = single_node("LpPool", x, auto_pad="SAME_UPPER", kernel_shape=[1], strides=[3])
    assert_gives(model, inputs, x[..., :1])


def test_local_response_norm_takes_any_memory_layout():
    op = Builder(18)
    x = op.Transpose(op.input("x", "float", [1, 3, 2, 2, 2]), perm=[0, 1, 4, 3, 2])
    model, data = op.finish(op.LRN(x, size=3)), floats(1, 3, 2, 2, 2)
    assert_same(run_converted(model, data), run_reference(model, data))


def test_a_sequence_of_dequantized_tensors_is_left_a_sequence():
    op = Builder(21)
    x = op.DequantizeLinear(op.input("x", "int8", [2]), np.float32(0.25))
    model = op.finish(op.SequenceConstruct(x), op.Neg(op.input("y", "float", [])))
    inputs = [np.int8([2, 4]), np.array(1, np.float32)]
    assert_gives(model, inputs, [np.float32([0.5, 1])], np.float32(-1))


def test_the_sign_of_nan_is_nan_in_half_precision_too():
    model, inputs = single_node("Sign", np.float16([np.nan, -2]))
    assert_gives(model, inputs, np.float16([np.nan, -1]))


def test_a_number_from_sizes_may_be_the_operand_of_a_fused_kernel():
    op = Builder(18)
    rows = op.Gather(op.Shape(op.input("x", "float", ["n", 6])), np.array(0))
    factor = op.Cast(op.Sub(rows, np.array(2)), to=11)
    model = op.finish(op.Mul(factor, op.input("y", "double", [2])))
    prepared = onnxforge.backend.prepare(model, optimize=True)
    for count in (5, 5, 7, 7, 7):
        assert_same(prepared.run([floats(count, 6), np.ones(2)]), [np.full(2, count - 2.0)])


def test_one_gathered_string_is_a_tensor():
    model, inputs = single_node("Gather", np.array(["a", "b"], object), np.array(1))
    (result,) = run_reference(model, *inputs)
    assert isinstance(result, np.ndarray) and result.item() == "b"


def test_resize_keeps_the_aspect_ratio_along_a_negative_axis():
    x, options = np.float32([[1, 2]]), {"axes": [-2], "keep_aspect_ratio_policy": "not_smaller"}
    model, inputs = single_node("Resize", x, None, None, np.array([2]), stored=(3,), **options)
    assert_gives(model, inputs, np.float32([[1, 2], [1, 2]]))


def test_an_operand_that_comes_back_from_broadcasting_survives_optimize():
    op = Builder(18)
    x, y = op.input("x", "float", [2]), op.input("y", "float", [1])
    module = tuned(onnxforge.load(op.finish(op.Min(x, x, y, x))), compiled=False)
    assert module(torch.tensor([1.0, 5.0]), torch.tensor([2.0])).tolist() == [1, 2]


def test_an_infinity_is_not_taken_for_the_largest_number_of_a_wider_type():
    op = Builder(18)
    x = op.Min(op.input("x", "float", [1]), np.float32(np.inf))
    y = op.Where(op.input("mask", "bool", [1]), np.float32(np.inf), x)
    model = op.finish(y, op.Neg(op.initializer(np.float64([0.3, 0.7]), "norm.weight")))
    assert_gives(
        model, [np.float32([1]), np.array([True])], np.float32([np.inf]), np.float64([-0.3, -0.7])
    )


def test_an_affine_grid_in_half_precision_puts_an_axis_of_size_one_where_float_does():
    theta, size = np.float16([[[1, 0, 0], [0, 1, 0]]]), np.array([1, 1, 2, 1])
    model, inputs = single_node("AffineGrid", theta, size, stored=(1,), align_corners=1)
    assert_gives(model, inputs, expected := np.float16([[[[1, -1]], [[1, 1]]]]))
    model, inputs = single_node("AffineGrid", np.float32(theta), size, stored=(1,), align_corners=1)
    assert_same(run_onnxruntime(model, *inputs), [np.float32(expected)])


def test_an_epsilon_that_a_norm_took_is_not_trained_for_another_reader():
    text = """<ir_version: 8, opset_import: ["": 13]>
    g (float[2] x) => (float[2] y, float[2] z) <float small = {0.001}> {
        s = Mul(x, x) m = ReduceMean<axes = [-1]>(s) v = Add(m, small) r = Sqrt(v) y = Div(x, r)
        z = Add(x, v)
    }"""
    module = onnxforge.load(onnx.parser.parse_model(text))
    assert list(module.state_dict()) == ["small"] and not list(module.parameters())


def test_centring_on_an_infinite_mean_gives_infinities():
    op = Builder(1)
    y = op.MeanVarianceNormalization(op.input("x", "float", [4, 1]), normalize_variance=0)
    x, expected = np.float32([[1], [np.inf], [2], [3]]), np.full((4, 1), -np.inf, np.float32)
    expected[1] = np.nan
    assert_same(run_converted(op.finish(y, check=False), x), [expected])


def test_a_row_whose_scores_are_all_replaced_passes_gradients_only_to_the_values():
    op, lowest = Builder(18), np.finfo(np.float32).min
    query, key, value = (op.input(name, "float", [1, 1, 2, 4]) for name in "qkv")
    scores = op.MatMul(query, op.Transpose(key, perm=[0, 1, 3, 2]))
    weights = op.Softmax(op.Where(op.input("visible", "bool", [1, 1, 2, 2]), scores, lowest))
    module = onnxforge.load(op.finish(op.MatMul(weights, value)))
    inputs = [torch.tensor(floats(1, 1, 2, 4, seed=seed), requires_grad=True) for seed in range(3)]
    module(*inputs, torch.zeros(1, 1, 2, 2, dtype=torch.bool)).sum().backward()
    assert [x.grad.unique().tolist() for x in inputs] == [[0], [0], [1]]


def test_where_all_parts_turn_out_empty_the_first_gives_the_other_sizes():
    op = Builder(21)
    parts = op.input("a", "float", [0, 1]), op.input("b", "float", ["n", 3])
    model = op.finish(op.declare(op.Concat(*parts, axis=0), "float", None), check=False)
    assert_gives(model, [floats(0, 1), floats(0, 3)], floats(0, 1))
    assert_gives(model, [floats(0, 1), floats(2, 3)], floats(2, 3))


def test_a_numbered_output_may_be_named_after_a_keyword():
    op = Builder(21)
    x = op.input("x", "float", [4])
    parts = op.op("Split", x, num_outputs=2, _outputs=["class_0", "for_1"])
    assert_gives(op.finish(*parts), [floats(4)], *np.split(floats(4), 2))


def test_the_numbers_of_an_idiom_keep_their_digits_in_a_compiled_loop():
    op = Builder(17)
    x = op.Add(op.input("x", "double", [2]), np.float64([3]))
    model = op.finish(op.Mul(op.Clip(x, np.float64(0), np.float64(6)), np.float64(1 / 6)))
    result = tuned(onnxforge.load(model))(torch.tensor([-2.5, 1]).double())
    assert_same([result.numpy()], [np.float64([1 / 12, 2 / 3])], rtol=1e-14, atol=0)


def test_nothing_moves_a_result_between_equal_bounds():
    x, bound = np.float32([2, 2.5, 3]), np.float32(2.5)
    for stored in ((1, 2), ()):
        model, inputs = single_node("Clip", x, bound, bound, stored=stored)
        given = [torch.tensor(each, requires_grad=True) for each in inputs]
        onnxforge.load(model)(*given).sum().backward()
        assert given[0].grad.tolist() == [0, 0, 0]


def test_an_index_without_axes_is_exported():
    x, rows = floats(3, 4), np.array([2, 0])
    model, inputs = single_node("Index", x, rows, np.array(1), _domain="onnxforge")
    program = torch.export.export(onnxforge.load(model), tuple(map(torch.tensor, inputs)))
    result = program.module()(*map(torch.tensor, (x, rows, 3)))
    assert_same([result.numpy()], [x[rows, 3]])
