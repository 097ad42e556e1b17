"""`<<` and `>>` for torch's exporter, which every layer of 4-bit codes needs.

Its own translations take no tensor of places, and give unsigned numbers a signed type.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import onnx_ir as ir
import torch
from onnxscript import opset18

op: Any = opset18


def shifted_left(self: Any, other: Any) -> Any:
    bits, places = _operands(self, other)
    return op.Cast(op.BitShift(bits, places, direction="LEFT"), to=self.dtype)


def shifted_right(self: Any, other: Any) -> Any:
    bits, places = _operands(self, other)
    if not self.dtype.is_signed():
        return op.Cast(op.BitShift(bits, places, direction="RIGHT"), to=self.dtype)
    # BitShift fills with zeros, so a negative number is inverted before and after.
    is_negative = op.Less(op.Cast(self, to=ir.DataType.INT64), 0)
    sign = op.Cast(op.Where(is_negative, -1, 0), to=_unsigned(self.dtype))
    shifted = op.BitShift(op.BitwiseXor(bits, sign), places, direction="RIGHT")
    return op.Cast(op.BitwiseXor(shifted, sign), to=self.dtype)


def _operands(x: Any, places: Any) -> tuple[Any, Any]:
    return op.Cast(x, to=_unsigned(x.dtype)), op.Cast(places, to=_unsigned(x.dtype))


def _unsigned(dtype: ir.DataType) -> ir.DataType:
    """One that is as wide. onnxruntime shifts no 16-bit numbers."""
    return {8: ir.DataType.UINT8, 64: ir.DataType.UINT64}.get(dtype.bitwidth, ir.DataType.UINT32)


TRANSLATIONS: dict[Callable[..., Any], Callable[..., Any]] = {
    torch.ops.aten.__lshift__.Scalar: shifted_left,
    torch.ops.aten.__lshift__.Tensor: shifted_left,
    torch.ops.aten.__rshift__.Scalar: shifted_right,
    torch.ops.aten.__rshift__.Tensor: shifted_right,
}
