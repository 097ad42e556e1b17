"""Linear quantization, and exact products of 8-bit integers."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .window import conv


def spread_over(parameter: Tensor, x: Tensor, axis: int, block_size: int = 0) -> Tensor:
    """Make a scale or zero point broadcast with `x`: per tensor, per axis or per block."""
    if parameter.numel() == 1:
        return parameter.reshape(())
    if block_size:
        return parameter.repeat_interleave(block_size, axis).narrow(axis, 0, x.shape[axis])
    return parameter.reshape(parameter.numel(), *[1] * (x.ndim - 1 - axis % x.ndim))


def centered(
    x: Tensor, zero_point: Tensor | int | None, axis: int = 0, block_size: int = 0
) -> Tensor:
    """Codes less their zero point, as float32."""
    if isinstance(zero_point, Tensor):
        return x.float() - spread_over(zero_point.float(), x, axis, block_size)
    return x.float() - zero_point if zero_point else x.float()


def dequantize_linear(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | int | None = None,
    axis: int = 1,
    block_size: int = 0,
) -> Tensor:
    """The result has the type of the scale, or is float32 if that is an 8-bit type."""
    y = centered(x, zero_point, axis, block_size) * spread_over(scale.float(), x, axis, block_size)
    return y.to(scale.dtype) if scale.element_size() > 1 else y


def to_code_scale(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | int | None = None,
    axis: int = 1,
    block_size: int = 0,
    precision: torch.dtype = torch.float32,
    rounded: bool = False,
) -> Tensor:
    """Divide by the scale and add the zero point. Integer codes are rounded in between."""
    y = x.detach().to(precision) / spread_over(scale.detach().to(precision), x, axis, block_size)
    y = y.round().float() if rounded else y.double()
    if isinstance(zero_point, Tensor):
        return y + spread_over(zero_point.float(), x, axis, block_size)
    return y + zero_point if zero_point else y


def quantize_linear(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | int | None = None,
    dtype: torch.dtype = torch.uint8,
    axis: int = 1,
    block_size: int = 0,
    precision: torch.dtype = torch.float32,
    limits: tuple[int, int] | None = None,
) -> Tensor:
    """`limits` are those of an integer type that is narrower than `dtype`.

    NaN gives the lowest code, as in onnxruntime.
    """
    low, high = limits or (torch.iinfo(dtype).min, torch.iinfo(dtype).max)
    codes = to_code_scale(x, scale, zero_point, axis, block_size, precision, rounded=True)
    return codes.clamp(low, high).nan_to_num_(low).to(dtype)


def quantize_dynamically(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The uint8 codes, scale and zero point for the range of `x`, widened to include zero."""
    x = x.float()
    values = x if x.numel() else x.new_zeros(1)
    low, high = values.amin().clamp(max=0), values.amax().clamp(min=0)
    scale = torch.where(high == low, 1, (high - low) / high.new_full((), 255))
    zero_point = (-low / scale).detach().clamp(0, 255).round().nan_to_num()
    codes = (x.detach() / scale.detach()).round_().add_(zero_point).clamp_(0, 255).nan_to_num_()
    # By way of int16, torch converts twice as fast.
    return codes.to(torch.int16).to(torch.uint8), scale, zero_point.to(torch.uint8)


def per_row(parameter: Tensor) -> Tensor:
    """Make a scale or zero point broadcast with the left operand of a matrix product."""
    if parameter.numel() == 1:
        return parameter.reshape(())
    return parameter[:, None] if parameter.ndim == 1 else parameter


def per_column(parameter: Tensor) -> Tensor:
    return parameter.reshape(()) if parameter.numel() == 1 else parameter


def exact_terms(weight: Tensor, zero_point: Tensor | int | None) -> int:
    """How many products of a centered byte and a centered weight float32 can sum exactly."""
    largest = 128 if weight.dtype == torch.int8 and zero_point is None else 255
    return 2**24 // (255 * largest)


def uses_onednn() -> bool:
    return torch.backends.mkldnn.is_available() and bool(torch.backends.mkldnn.enabled)


# What a trial has shown. `optimize` would not trust a function under `functools.cache`.
BYTE_SUMS: dict[str, bool] = {}


def multiplies_bytes() -> bool:
    """Without these instructions, `torch._int_mm` is a plain loop, and fifty times slower."""
    if torch.compiler.is_compiling() or torch.jit.is_tracing():
        return False
    if not (getattr(torch.cpu, "_is_vnni_supported", bool)() and uses_onednn()):
        return False
    # If `ONEDNN_MAX_CPU_ISA` forbids them, torch still calls oneDNN, whose sums then saturate.
    if "exact" not in BYTE_SUMS:
        largest = torch.full((4, 4), 127, dtype=torch.int8, device="cpu")
        BYTE_SUMS["exact"] = int(torch._int_mm(largest, largest)[0, 0]) == 4 * 127 * 127
    return BYTE_SUMS["exact"]


def row_major(matrix: Tensor) -> Tensor:
    """`contiguous` leaves any stride on an axis of size 1, and oneDNN takes it for a row's size."""
    return matrix.contiguous().as_strided(matrix.shape, (matrix.shape[1], 1))


def byte_matmul(a: Tensor, b: Tensor, zero_point: Tensor | int | None) -> Tensor:
    """`a - zero_point` is `a - 128`, which is signed, plus a multiple of a row of ones."""
    rows = (a.flatten(0, -2) ^ 128).view(torch.int8)
    rows = torch.cat([rows, rows.new_ones(1, len(b))])
    products = torch._int_mm(row_major(rows), row_major(b))
    zero = per_row(zero_point.int()) if isinstance(zero_point, Tensor) else zero_point or 0
    return products[:-1].unflatten(0, a.shape[:-1]).add_((128 - zero) * products[-1])


def weights_first(x: Tensor, weight: Tensor) -> Tensor:
    """`x @ weight`, in the order in which MKL is a quarter faster for few rows."""
    return (weight.T @ x.flatten(0, -2).T).T.unflatten(0, x.shape[:-1])


def integer_matmul(
    a: Tensor,
    b: Tensor,
    a_zero_point: Tensor | int | None = None,
    b_zero_point: Tensor | int | None = None,
) -> Tensor:
    """The exact int32 product, from pieces small enough for the fast float32 routines."""
    is_layer = a.is_cpu and a.ndim >= b.ndim == 2 and a.numel() and b.numel()
    is_plain = (a.dtype, b.dtype) == (torch.uint8, torch.int8) and b_zero_point is None
    if is_layer and is_plain and multiplies_bytes():
        return byte_matmul(a, b, a_zero_point)
    terms = exact_terms(b, b_zero_point)
    left, right = a.float(), b.float()
    if a_zero_point is not None:
        left -= per_row(a_zero_point) if isinstance(a_zero_point, Tensor) else a_zero_point
    if b_zero_point is not None:
        right -= per_column(b_zero_point) if isinstance(b_zero_point, Tensor) else b_zero_point
    pieces = zip(left.split(terms, -1), right.split(terms, -min(b.ndim, 2)), strict=True)
    with torch.autocast(a.device.type, enabled=False):
        total, *others = ((weights_first if is_layer else torch.matmul)(*x).int() for x in pieces)
    return sum(others, total)


def integer_conv(
    x: Tensor,
    weight: Tensor,
    x_zero_point: Tensor | int | None = None,
    weight_zero_point: Tensor | int | None = None,
    groups: int = 1,
    **window: Any,
) -> Tensor:
    """The exact int32 convolution, from as many channels at a time as float32 can sum."""
    channels = exact_terms(weight, weight_zero_point) // math.prod(weight.shape[2:])
    x, weight = centered(x, x_zero_point), centered(weight, weight_zero_point)
    # Other backends may choose a Winograd or Fourier method, which rounds.
    if not (channels and x.device.type == "cpu" and uses_onednn()):
        return conv(x.double(), weight.double(), None, groups=groups, **window).round().int()
    parts = x.unflatten(1, (groups, weight.shape[1])).split(channels, 2)
    with torch.autocast("cpu", enabled=False):
        total, *rest = (
            conv(part.flatten(1, 2), taps, None, groups=groups, **window).int()
            for part, taps in zip(parts, weight.split(channels, 1), strict=True)
        )
    return sum(rest, total)


def requantize(
    total: Tensor, factor: Tensor, zero_point: Tensor | int | None, dtype: torch.dtype
) -> Tensor:
    codes = (total.float() * factor.detach()).round()
    if zero_point is not None:
        codes += per_row(zero_point) if isinstance(zero_point, Tensor) else zero_point
    low, high = torch.iinfo(dtype).min, torch.iinfo(dtype).max
    return codes.clamp(low, high).nan_to_num_(low).to(dtype)


def quantized_conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    scales: Sequence[Tensor],
    zero_points: Sequence[Tensor | int | None],
    dtype: torch.dtype = torch.uint8,
    strides: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    dilations: Sequence[int] | None = None,
    groups: int = 1,
    auto_pad: str = "NOTSET",
) -> Tensor:
    """`scales` and `zero_points` are those of the input, the weight and the output."""
    window = {"strides": strides, "pads": pads, "dilations": dilations, "auto_pad": auto_pad}
    total = integer_conv(x, weight, zero_points[0], zero_points[1], groups, **window)
    if bias is not None:
        total = total + spread_over(bias, total, 1)
    factor = scales[0].float() * scales[1].float() / scales[2].float()
    return requantize(total, spread_over(factor, total, 1), zero_points[2], dtype)


def product_factor(a: Tensor, b: Tensor, scales: Sequence[Tensor]) -> Tensor:
    """What takes the product of the codes `a` and `b` to the scale of the output."""
    a_scale, b_scale, y_scale = (scale.float() for scale in scales)
    factor = per_row(a_scale) * per_column(b_scale) / per_row(y_scale)
    if a.ndim == 1 and factor.ndim > 1:
        factor = factor.squeeze(-2)
    return factor.squeeze(-1) if b.ndim == 1 else factor


def quantized_matmul(
    a: Tensor,
    b: Tensor,
    scales: Sequence[Tensor],
    zero_points: Sequence[Tensor | int | None],
    dtype: torch.dtype = torch.uint8,
) -> Tensor:
    """`scales` and `zero_points` are those of `a`, `b` and the output."""
    total = integer_matmul(a, b, zero_points[0], zero_points[1])
    return requantize(total, product_factor(a, b, scales), zero_points[2], dtype)


def float8_matmul(
    a: Tensor, b: Tensor, scales: Sequence[Tensor], zero_points: Sequence[Tensor]
) -> Tensor:
    """A quantized product of any 8-bit types, before it is saturated to that of the output."""
    a_zero, b_zero, y_zero = (zero_point.double() for zero_point in zero_points)
    total = (a.double() - per_row(a_zero)) @ (b.double() - per_column(b_zero))
    y = (total.float() * product_factor(a, b, scales)).detach()
    return (y if zero_points[2].is_floating_point() else y.round()) + per_row(y_zero.float())
