"""Products of a few rows with weights that stay packed, which is what decoding spends time on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from ..graph.calls import Call, Constants, Graph, Slot
from .kernels import BLOCK, ROW_TYPES, WARP, Launch, dense, instance, pack_width

MAX_ROWS = 64
"""More are left to torch, which unpacks the weight for the tensor cores."""
ROWS_AT_ONCE = 8
MAX_QUANTIZED = 2**16
_BYTES = (torch.int8, torch.uint8)


@dataclass(frozen=True)
class BlockProduct:
    by_torch: Callable[..., Tensor]
    title = "block_linear"

    def launches(
        self,
        x: Tensor,
        packed: Tensor,
        scales: Tensor,
        features: int,
        bits: int,
        block_size: int,
        zero_points: Tensor | None,
        bias: Tensor | None,
        **_: Any,
    ) -> tuple[Tensor | None, list[Launch]]:
        if not 0 < (rows := x.shape[:-1].numel()) <= MAX_ROWS:
            return None, []
        result = x.new_empty(*x.shape[:-1], features)
        zero_type = "Absent" if zero_points is None else zero_points.dtype
        types = x.dtype, scales.dtype, zero_type
        source = instance("BlockProduct", *types, bits, block_size, _rows_at_once(rows))
        tensors = [_aligned(x, 4), _aligned(packed, 4), *map(dense, (scales, zero_points, bias))]
        zeros_per_feature = 0 if zero_points is None else zero_points.numel() // features
        words = [*tensors, result, rows, x.shape[-1], features, zeros_per_feature]
        return result, [Launch("block_product", source, words, _blocks(rows, features))]


@dataclass(frozen=True)
class ByteProduct:
    function: Callable[..., Tensor]
    title = "integer_matmul"

    def launches(
        self, a: Tensor, a_zero_point: Tensor | None, weight: Tensor, zeros: Tensor, **_: Any
    ) -> tuple[Tensor | None, list[Launch]]:
        """`weight` and `zeros` are `b` and its zero point, by feature."""
        if not 0 < (rows := a.shape[:-1].numel()) <= MAX_ROWS:
            return None, []
        a, (features, depth) = dense(a), weight.shape
        result = a.new_empty(*a.shape[:-1], features, dtype=torch.int32)
        pack = pack_width(depth, [a, weight])
        source = instance("ByteProduct", a.dtype, weight.dtype, pack, _rows_at_once(rows))
        words = [a, a_zero_point, weight, zeros, result, rows, depth, features]
        return result, [Launch("byte_product", source, words, _blocks(rows, features))]

    def by_torch(self, weight: Tensor, zeros: Tensor, **arguments: Any) -> Tensor:
        return self.function(**arguments)


@dataclass(frozen=True)
class Quantize:
    by_torch: Callable[..., Any]
    title = "quantize_dynamically"

    def launches(self, x: Tensor) -> tuple[list[Tensor], list[Launch]]:
        if x.numel() > MAX_QUANTIZED:
            return [], []
        kinds = (x.shape, torch.uint8), ((), torch.float32), ((), torch.uint8)
        results = [x.new_empty(shape, dtype=dtype) for shape, dtype in kinds]
        words: list[Tensor | int] = [dense(x), *results, x.numel()]
        return results, [Launch("quantize", instance("Quantize", x.dtype), words, 1)]


def use_packed_kernels(graph: Graph, constants: Constants, device: torch.device) -> None:
    for call in graph.calls:
        if call.is_guessed or any(x.device != device for x in call.inputs):
            continue
        if call.name == "ops.block_linear" and _has_plain_blocks(call):
            call.name, call.function = "block_product", BlockProduct(call.function)
        elif call.name == "ops.integer_matmul" and _is_layer_of_bytes(call):
            b = call["b"]
            weight = replace(b, shape=b.shape[::-1], constant=constants.derived(_by_feature, b))
            zeros = constants.derived(_zeros_by_feature, b, call["b_zero_point"])
            call.arguments["weight"] = weight
            call.arguments["zeros"] = Slot(b.shape[1:], torch.int32, device, zeros)
            call.name, call.function = "byte_product", ByteProduct(call.function)
        elif call.name == "ops.quantize_dynamically" and call["x"].dtype in ROW_TYPES:
            call.name, call.function = "quantize", Quantize(call.function)


def _has_plain_blocks(call: Call) -> bool:
    """Whether a word of 32 bits holds whole codes of one block, and each table has its size."""
    x, packed, scales, zeros, bias = (
        call[name] for name in ("x", "packed", "scales", "zero_points", "bias")
    )
    features, bits, block_size, depth = (
        call["features"],
        call["bits"],
        call["block_size"],
        x.shape[-1],
    )
    if bits not in (2, 4, 8) or call["groups"] is not None or not isinstance(depth, int):
        return False
    if not (packed.constant and packed.numel) or block_size * bits % 32 or depth * bits % 32:
        return False
    blocks = -(-depth // block_size)
    zero_counts = dict.fromkeys(ROW_TYPES, blocks) | {torch.uint8: -(-blocks * bits // 8)}
    return (
        {x.dtype, scales.dtype} <= set(ROW_TYPES)
        and (packed.dtype, packed.numel)
        == (torch.uint8, features * blocks * block_size * bits // 8)
        and (zeros is None or zeros.numel == features * zero_counts.get(zeros.dtype, -1))
        and (bias is None or (bias.dtype, bias.shape) == (x.dtype, (features,)))
    )


def _is_layer_of_bytes(call: Call) -> bool:
    a, b, a_zero, b_zero = (call[name] for name in ("a", "b", "a_zero_point", "b_zero_point"))
    if not (b.constant and len(b.shape) == 2 and b.numel and {a.dtype, b.dtype} <= set(_BYTES)):
        return False
    is_one = a_zero is None or (isinstance(a_zero, Slot) and a_zero.shape in ((), (1,)))
    if not (is_one and len(a.shape) > 1 and getattr(a_zero, "dtype", a.dtype) == a.dtype):
        return False
    if isinstance(b_zero, Slot):
        return b_zero.constant is not None and b_zero.shape in ((), (1,), b.shape[1:])
    return b_zero is None or isinstance(b_zero, int)


def _zeros_by_feature(weight: Tensor, zero_point: Tensor | int | None) -> Tensor:
    zeros = weight.new_zeros(weight.shape[1], dtype=torch.int32)
    return zeros if zero_point is None else (zeros + zero_point).int()


def _by_feature(weight: Tensor) -> Tensor:
    return weight.t().contiguous()


def _aligned(x: Tensor, count: int) -> Tensor:
    """Dense, and at an address from which this many elements can be read at once."""
    x = dense(x)
    return x.clone() if x.data_ptr() % (count * x.itemsize) else x


def _rows_at_once(rows: int) -> int:
    return min(ROWS_AT_ONCE, 1 << (rows - 1).bit_length())


def _blocks(rows: int, features: int) -> int:
    return -(-rows // _rows_at_once(rows)) * -(-features // (BLOCK // WARP))
