"""Layers, in floats and quantized, and stacks of blocks."""

from __future__ import annotations

import numpy as np

from onnxforge.core.types import DType
from onnxforge.fuzz.idioms.steps import (
    either,
    miss,
)
from onnxforge.generated.library.draws.basic import (
    broadcastable,
    chance,
    choice,
    integer,
    new_weight,
    shuffled,
    size,
    tensor,
)
from onnxforge.rules.drawing import Draw, Sample


def layers(draw: Draw) -> Sample:
    """An embedding and linear layers, which may share a weight."""
    rows, width = integer(draw, 1, 4), integer(draw, 1, 4)
    table = new_weight(draw, [rows, width], choice(draw, "float", "float", "double"))
    x = tensor(draw, [None] * integer(draw, 0, 2) + [width], dtype=table.dtype)
    if chance(draw):
        x = draw.op(
            "Gather", table, tensor(draw, dtype="int64", max_rank=2, low=-rows, high=rows - 1)
        )
    square = new_weight(draw, [width, width], table.dtype)
    for _ in range(integer(draw, 0, 2)):
        x = draw.op("MatMul", x, square)
    if chance(draw, 0.3) and 0 not in x.shape:
        product = draw.op(
            "Gemm",
            draw.op("Reshape", x, shape=[-1, width]),
            new_weight(draw, [width, width], table.dtype),
        )
        x = draw.op("Reshape", product, shape=shuffled(draw, x.shape[:-1]) + [width])
    y = draw.op("MatMul", x, draw.op("Transpose", table, perm=[1, 0]))
    shape = broadcastable(draw, y.shape) if miss(draw) else [rows]
    return either(draw, "Add", y, new_weight(draw, shape, table.dtype))


def convolution_block(draw: Draw) -> Sample:
    """What `optimize` folds into one layer."""
    channels = integer(draw, 1, 3)
    x = tensor(
        draw, [None, 2, size(draw, 2), size(draw, 2)], dtype="float", low=-4, high=4, finite=False
    )
    y = draw.op("Conv", x, new_weight(draw, [channels, 2, 2, 2], "float"))
    for op_type in shuffled(draw, ["BatchNormalization", "Mul", "Add", "Relu"])[
        : integer(draw, 1, 4)
    ]:
        if op_type == "BatchNormalization":
            state = [
                draw.stored(np.linspace(0.5, i + 1, channels, dtype=np.float32)) for i in range(4)
            ]
            y = draw.op(op_type, y, *state)
        elif op_type == "Relu":
            y = draw.op(op_type, y)
        else:
            shape = choice(draw, [], [1], [channels, 1, 1], [1, channels, 1, 1], [y.shape[-1]])
            y = either(draw, op_type, y, new_weight(draw, shape, "float"))
    return y


def repeated_blocks(draw: Draw) -> Sample:
    """A stack of like blocks, of which one may differ in an attribute, a size or a layer."""
    x = tensor(draw, [None, size(draw, 1), 3], dtype="float", low=-2, high=2)
    mask = tensor(draw, [x.shape[1], 1], dtype="float", low=-2, high=2)
    shared = new_weight(draw, [3, 3], "float")
    kinds = ("mlp", "shared", "LeakyRelu", "Softmax", "mask", "scale", "sizes", "shortcut")
    steps = ["mlp", *(choice(draw, *kinds) for _ in range(integer(draw, 1, 2)))]
    count = integer(draw, 2, 4)
    odd = integer(draw, 0, count), choice(draw, *steps)

    def linear(scope: list[str], x: Sample, width: int) -> Sample:
        draw.enter(scope)
        y = draw.op("MatMul", x, new_weight(draw, [x.shape[-1], width], "float"))
        draw.enter(scope[:-1])
        return y

    for index in range(count):
        block, start = ["layers", str(index)], x
        for position, step in enumerate(steps):
            differs, scope = (index, step) == odd, [*block, f"{step}{position}"]
            draw.enter(block)
            match step:
                case "mlp":
                    hidden = draw.op("Tanh", linear([*scope, "up"], x, 2 + differs))
                    x = linear([*scope, "down"], hidden, 3)
                case "shortcut":
                    x = draw.op("Add", x, linear([*scope, "0"], start, 3) if differs else start)
                case "LeakyRelu":
                    x = draw.op(step, x, alpha=0.3 if differs else 0.1)
                case "Softmax":
                    x = draw.op(step, x, axis=1 if differs else 2)
                case "sizes":
                    x = draw.op("Reshape", x, shape=list(x.shape), allowzero=1)
                case "shared":
                    x = draw.op("MatMul", x, shared)
                case "scale":
                    x = draw.op("Mul", x, new_weight(draw, [1 if differs else 3], "float"))
                case "mask":
                    x = draw.op("Sub" if differs else "Add", x, mask)
    draw.enter(None)
    return x


def quantized(draw: Draw) -> Sample | list[Sample]:
    """What quantizers write, and `--dequantize` takes out: a pair, or an integer product."""
    x = tensor(draw, [size(draw, 1), integer(draw, 1, 4)], dtype="float", low=-4, high=4)
    scale = np.float32(choice(draw, 0.05, 6 / 255))
    if chance(draw, 0.2):
        table = np.arange(0, 240, 30, dtype=np.uint8).reshape(4, 2)
        rows = draw.op("Gather", table, tensor(draw, dtype="int64", max_rank=2, low=-4, high=3))
        return draw.op(
            "DequantizeLinear", rows, np.array(scale), np.array(choice(draw, 0, 128), np.uint8)
        )
    if chance(draw, 0.4):
        zero = np.uint8(choice(draw, 0, 128))
        codes = draw.op("QuantizeLinear", x, np.array(scale), np.array(zero))
        codes = draw.op("Transpose", codes) if chance(draw) else codes
        return draw.op(
            "DequantizeLinear", codes, np.array(scale * (1 + miss(draw))), np.array(zero)
        )
    dynamic = draw.op("DynamicQuantizeLinear", x, _outputs=3)
    return [_dynamic_linear(draw, *dynamic) for _ in range(integer(draw, 1, 2))]


def qdq_layer(draw: Draw) -> Sample:
    """A product or a lookup with a dequantized matrix, and perhaps the rounding of its result."""
    axis = choice(draw, 0, 1)
    form = choice(draw, "MatMul", "Gemm", "Gather")
    coding = () if form == "Gather" and not miss(draw) else choice(draw, (), (3,))
    codes = np.array([integer(draw, 0, 60) for _ in range(9)], choice(draw, np.int8, np.uint8))
    scale = np.float32(0.02) * np.arange(1, 4, dtype=np.float32)[: 3 if coding else 1].reshape(
        coding
    )
    zero = np.full(coding, choice(draw, 0, 30), codes.dtype)
    matrix = draw.op("DequantizeLinear", codes.reshape(3, 3), np.array(scale), zero, axis=axis)
    if form == "Gather":
        return draw.op("Gather", matrix, tensor(draw, dtype="int64", max_rank=2, low=-3, high=2))
    x = tensor(draw, [size(draw, 1), 3], dtype="float", low=-4, high=4)
    bias = new_weight(draw, [3], "float")
    if form == "Gemm":
        bias = _coded_bias(draw, coding) if chance(draw) else bias
        y = draw.op("Gemm", x, matrix, bias, transB=int(axis == miss(draw)))
    else:
        y = draw.op("MatMul", x, draw.op("Transpose", matrix) if axis == miss(draw) else matrix)
        y = either(draw, "Add", y, bias) if chance(draw) else y
    return _rounded(draw, y)


def qdq_convolution(draw: Draw) -> Sample:
    """A convolution with dequantized filters, and the rounding of its input or its result."""
    coding, shape = choice(draw, (), (3,)), (3, 3, *[2] * integer(draw, 1, 2))
    dtype = choice(draw, np.int8, np.uint8)
    codes = np.resize(np.array([integer(draw, 0, 60) for _ in range(7)], dtype), shape)
    scale = np.resize(np.array([0.02, 0.04, 0.01], np.float32), coding)
    zero = np.full(coding, choice(draw, 0, 30), dtype)
    filters = draw.op("DequantizeLinear", codes, scale, zero, axis=int(miss(draw)))
    sizes = [size(draw, 1), 3, *(integer(draw, 2, 4) for _ in shape[2:])]
    x = tensor(draw, sizes, dtype="float", low=-4, high=4)
    bias = _coded_bias(draw, coding) if chance(draw) else new_weight(draw, [3], "float")
    x = _rounded(draw, x) if chance(draw) else x
    y = draw.op("Conv", x, filters, bias if chance(draw, 0.8) else None)
    return _rounded(draw, y) if chance(draw) else y


def _coded_bias(draw: Draw, coding: tuple[int, ...]) -> Sample:
    shape = choice(draw, (), (3,)) if miss(draw) else coding
    scale = np.resize(np.array([0.003, 0.001, 0.002], np.float32), shape)
    codes = np.array([integer(draw, -500, 500) for _ in range(3)], np.int32)
    return draw.op("DequantizeLinear", codes, scale, axis=0)


def _rounded(draw: Draw, y: Sample) -> Sample:
    step, middle = np.array(0.05, np.float32), np.array(choice(draw, 0, 128), np.uint8)
    rounded = draw.op("QuantizeLinear", y, step, middle)
    return draw.op("DequantizeLinear", rounded, np.array(step * (1 + miss(draw))), middle)


def _dynamic_linear(draw: Draw, codes: Sample, own_scale: Sample, own_zero: Sample) -> Sample:
    dtype, coding = choice(draw, np.int8, np.uint8), choice(draw, (), (2,))
    weight = np.array([[integer(draw, 0, 60), 7] for _ in range(codes.shape[1])]).astype(dtype)
    zero = np.full(coding, choice(draw, 0, 0, 30), dtype)
    total = draw.op("MatMulInteger", codes, weight, None if miss(draw) else own_zero, zero)
    scale = draw.op("Mul", own_scale, np.full(coding, 0.05, np.float32))
    y = either(draw, "Mul", draw.op("Cast", total, to=DType.FLOAT.code), scale)
    return either(draw, "Add", y, new_weight(draw, [2], "float")) if chance(draw) else y
