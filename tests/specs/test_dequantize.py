"""`dequantize=True` gives a plain float model that is close to the quantized one, and trains."""

import re
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from onnxruntime import quantization

import onnxforge
from harness import assert_same, floats, run_converted, run_onnxruntime, single_node
from onnxforge import Builder
from tuned import plans, tuned

MICROSOFT = {"_domain": "com.microsoft"}


def convolutional():
    op = Builder(21)
    x = op.input("x", "float", [None, 2, 8, 8])
    y = op.Conv(x, floats(4, 2, 3, 3, seed=1) / 3, floats(4, seed=2), pads=[1] * 4)
    y = op.MaxPool(op.Relu(y), kernel_shape=[2, 2], strides=[2, 2])
    z = op.Clip(op.Conv(y, floats(4, 4, 1, 1, seed=3) * 2), np.float32(0), np.float32(6))
    y = op.Concat(op.Add(y, z), op.Sigmoid(op.Conv(y, floats(2, 4, 1, 1, seed=6))), axis=1)
    y = op.Flatten(op.GlobalAveragePool(y))
    model = op.finish(op.Gemm(y, floats(3, 6, seed=4), floats(3, seed=5), transB=1))
    return model, floats(16, 2, 8, 8)


def embedding():
    op = Builder(21)
    table = op.initializer(floats(20, 32, seed=1), "table")
    y = op.Gather(table, op.input("x", "int64", [None, 5]))
    y = op.Tanh(op.Add(op.MatMul(y, floats(32, 32, seed=2) / 6), floats(32, seed=3)))
    return op.finish(op.MatMul(y, floats(32, 4, seed=4))), np.arange(20).reshape(4, 5)


def recurrent():
    op = Builder(21)
    weights = floats(2, 16, 3, seed=1) / 2, floats(2, 16, 4, seed=2) / 2, floats(2, 32, seed=3)
    x = op.input("x", "float", [5, None, 3])
    y = op.LSTM(x, *weights, hidden_size=4, direction="bidirectional", _outputs=3)[0]
    return op.finish(y), floats(5, 1, 3)


class OneBatch(quantization.CalibrationDataReader):
    def __init__(self, x):
        self.batches = iter([{"x": x}])

    def get_next(self):
        return next(self.batches, None)


def assert_close(actual, expected, share):
    assert_same(actual, expected, rtol=0, atol=share * np.abs(expected).max())


def check_float_model(model, x, expected, layers):
    module = onnxforge.load(model, dequantize=True)
    text = Path(type(module).forward.__code__.co_filename).read_text()
    assert not re.search(r"ops\.\w*(quantize|integer|block)", text)
    assert {type(layer).__name__ for layer in module.modules()} >= layers
    assert all(tensor.is_floating_point() for tensor in module.state_dict().values())
    y = module(torch.from_numpy(x))
    assert_close(y.detach().numpy(), expected, 0.04)
    y.square().sum().backward()
    assert all(weight.grad is not None and weight.grad.any() for weight in module.parameters())
    return module


def check_quantized_file(path, x, layers):
    model = onnx.load(path)
    (expected,) = run_onnxruntime(model, x)
    assert_close(run_converted(model, x)[0], expected, 0.01)
    kept = onnxforge.load(model).state_dict().values()
    assert any(tensor.element_size() == 1 for tensor in kept)
    check_float_model(model, x, expected, layers)


@pytest.mark.parametrize("per_channel", [False, True])
@pytest.mark.parametrize("form", ["QDQ", "QOperator"])
@pytest.mark.parametrize("activations", ["QUInt8", "QInt8"])
def test_static_quantization(tmp_path, form, activations, per_channel):
    model, x = convolutional()
    options = {
        "quant_format": quantization.QuantFormat[form],
        "activation_type": quantization.QuantType[activations],
        "per_channel": per_channel,
        "reduce_range": True,  # Beyond it, onnxruntime's products saturate on some CPUs.
    }
    quantization.quantize_static(model, tmp_path / "q.onnx", OneBatch(x), **options)
    check_quantized_file(tmp_path / "q.onnx", x, {"Conv2d", "Linear"})


@pytest.mark.parametrize("per_channel", [False, True])
def test_qdq_convolutions_are_layers_that_stay_codes_and_pass_the_gradient(tmp_path, per_channel):
    model, x = convolutional()
    quantization.quantize_static(model, tmp_path / "q.onnx", OneBatch(x), per_channel=per_channel)
    module = onnxforge.load(tmp_path / "q.onnx").train()
    assert "quantize_linear" not in Path(type(module).forward.__code__.co_filename).read_text()
    layers = [part for part in module.modules() if type(part).__name__ == "DequantizedConv2d"]
    assert [layer.weight_quantized.dtype for layer in layers] == [torch.int8] * 3
    first, image = layers[0], torch.from_numpy(x).requires_grad_()
    assert first.bias_quantized.dtype == torch.int32
    weight = first.weight_quantized * first.weight_scale.reshape(-1, 1, 1, 1)
    plain = torch.nn.functional.conv2d(image, weight, first.float_bias(torch.float32), padding=1)
    gradients = (torch.autograd.grad(y.square().sum(), image) for y in (first(image), plain))
    torch.testing.assert_close(*gradients, rtol=1e-4, atol=1e-4)
    assert torch.autograd.grad(module(image).sum(), image)[0].any()


def test_flipped_roundings_between_qdq_layers_do_not_cost_the_plan(tmp_path):
    op = Builder(21)
    y = op.input("x", "float", [None, 32, 16, 16])
    for seed in range(4):
        y = op.Conv(y, floats(32, 32, 3, 3, seed=seed) / 16, pads=[1] * 4)
    x = floats(4, 32, 16, 16)
    quantization.quantize_static(op.finish(y), tmp_path / "q.onnx", OneBatch(x))
    module = onnxforge.load(tmp_path / "q.onnx")
    optimized = tuned(module, checked=True)
    for _ in range(2):
        result = optimized(torch.from_numpy(x))
    assert_close(result.numpy(), module(torch.from_numpy(x)).numpy(), 0.03)
    assert [plan.runs > 0 for plan in plans(optimized)] == [True]


@pytest.mark.parametrize("per_channel", [False, True])
@pytest.mark.parametrize(
    ("build", "layers"),
    [
        (convolutional, {"Conv2d", "Linear"}),
        (embedding, {"Embedding", "Linear"}),
        (recurrent, {"LSTM"}),
    ],
)
def test_dynamic_quantization(tmp_path, build, layers, per_channel):
    model, x = build()
    options = {"per_channel": per_channel, "weight_type": quantization.QuantType.QUInt8}
    options["reduce_range"] = True
    quantization.quantize_dynamic(model, tmp_path / "q.onnx", **options)
    check_quantized_file(tmp_path / "q.onnx", x, layers)


def codes(*shape, dtype="uint8"):
    return np.random.default_rng(1).integers(0, 256, shape).astype(dtype)


@pytest.mark.parametrize("bits", [2, 4, 8])
def test_blocks_become_an_embedding_and_a_linear_layer(bits):
    op, layout = Builder(21), {"bits": bits, "block_size": 16, **MICROSOFT}
    scales, zero_points = np.abs(floats(6, 3)), codes(6, -(-3 * bits // 8))
    x = op.input("x", "int64", [None])
    y = op.GatherBlockQuantized(codes(6, 6 * bits), x, scales, zero_points, **layout)
    y = op.MatMulNBits(y, codes(6, 3, 2 * bits), scales, zero_points, K=48, N=6, **layout)
    model, x = op.finish(op.declare(y, "float"), check=False), np.int64([0, 5, -2])
    module = check_float_model(model, x, run_onnxruntime(model, x)[0], {"Embedding", "Linear"})
    assert_close(module(torch.from_numpy(x)).detach().numpy(), run_converted(model, x)[0], 1e-5)


def test_a_fused_dynamic_product_becomes_a_linear_layer():
    operands = (
        floats(4, 8),
        codes(8, 3),
        np.float32([0.01, 0.02, 0.03]),
        np.uint8([9, 99, 199]),
        floats(3),
    )
    model, (x,) = single_node("DynamicQuantizeMatMul", *operands, stored=range(1, 5), **MICROSOFT)
    check_float_model(model, x, run_onnxruntime(model, x)[0], {"Linear"})


def test_a_quantized_matrix_product_becomes_a_linear_layer():
    op, (scale, zero) = Builder(21), (np.float32(0.03), np.uint8(120))
    a = op.QuantizeLinear(op.input("x", "float", [4, 8]), scale, zero)
    y = op.QLinearMatMul(a, scale, zero, codes(8, 3), scale / 5, zero, scale * 2, zero)
    model, x = op.finish(op.DequantizeLinear(y, scale * 2, zero)), floats(4, 8)
    check_float_model(model, x, run_onnxruntime(model, x)[0], {"Linear"})


def test_a_tied_table_stays_one_parameter():
    op, scale = Builder(21), np.float32(0.01)
    table = op.initializer(codes(9, 8, dtype="int8"), "table")
    y = op.DequantizeLinear(op.Gather(table, op.input("x", "int64", [3])), scale)
    model = op.finish(op.MatMul(y, op.DequantizeLinear(op.Transpose(table), scale)))
    x = np.int64([1, 2, 8])
    module = check_float_model(model, x, run_converted(model, x)[0], {"Embedding"})
    assert len(list(module.parameters())) == 1


@pytest.mark.parametrize(
    ("scale", "zero_point", "expected"),
    [
        (0.0123, np.uint8(100), [-9, 0.123, 9]),
        (0.0123, np.int8(-128), [0, 0.123, 9]),
        (6 / 255, np.uint8(0), [0, 0.123, 6]),
        (1 / 127, np.int8(0), [-1, 0.123, 1]),
    ],
)
def test_a_pair_keeps_only_the_clipping_of_a_fused_activation(scale, zero_point, expected):
    op, coding = Builder(21), (np.float32(scale), zero_point)
    y = op.DequantizeLinear(op.QuantizeLinear(op.input("x", "float", [3]), *coding), *coding)
    module = onnxforge.load(op.finish(y), dequantize=True)
    assert_same(module(torch.tensor([-9, 0.123, 9])).numpy(), np.float32(expected))


def test_a_pair_that_rescales_is_kept():
    op = Builder(21)
    y = op.QuantizeLinear(op.input("x", "float", [1]), np.float32(1))
    module = onnxforge.load(op.finish(op.DequantizeLinear(y, np.float32(2))), dequantize=True)
    assert module(torch.tensor([3.0])).item() == 6
