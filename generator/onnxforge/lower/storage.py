"""The form in which a tensor is kept in the weights file, and how the source gets it back."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from onnxforge.core.code import Code
from onnxforge.core.graph import Role, Value
from onnxforge.core.types import Array, DType, Type


def storable(value: Value) -> tuple[Value, str, tuple[object, ...]]:
    """What to store, and a template with its further arguments that turns that into the value.

    Small floats are stored as bytes, which `.half()` and `.double()` leave alone.
    """
    dtype = value.dtype
    if dtype.bits < 8:
        per_byte = 8 // dtype.bits
        size = -(-(value.fixed_size or 0) // per_byte)
        meanings = np.arange(2**dtype.bits, dtype=np.uint8).view(dtype.numpy)
        table = tuple(meanings.astype(float if dtype.is_float else int).tolist())
        packed = _retyped(value, DType.UINT8, (size,))
        packed.load = lambda: _packed(value.array, dtype.bits)
        return packed, "ops.unpack(_0, _1, _2)", (table, value.shape)
    if dtype.is_float and dtype.bits == 8:
        raw = _retyped(value, DType.UINT8, value.array.shape)
        raw.load = lambda: value.array.view(np.uint8)
        return raw, "_0.view(_1)", (dtype,)
    if dtype.startswith("complex"):
        real = DType.FLOAT if dtype.bits == 64 else DType.DOUBLE
        pairs = _retyped(value, real, (*value.array.shape, 2))
        pairs.load = lambda: np.stack([value.array.real, value.array.imag], -1)
        return pairs, "torch.view_as_complex(_0)", ()
    return value, "_0", ()


def _retyped(value: Value, dtype: DType, shape: tuple[int, ...]) -> Value:
    return replace(value, type=Type(dtype), dims=shape, role=Role.BUFFER)


def _packed(array: Array, bits: int) -> Array:
    per_byte = 8 // bits
    codes = np.ascontiguousarray(array).reshape(-1).view(np.uint8) & np.uint8(2**bits - 1)
    codes = np.pad(codes, (0, -codes.size % per_byte)).reshape(-1, per_byte)
    return np.bitwise_or.reduce(
        codes << np.arange(0, per_byte * bits, bits, dtype=np.uint8), axis=1
    )


def tensor_of_numbers(numbers: Array, dtype: DType) -> Code:
    """The expression that makes a tensor of literals and Python numbers."""
    if dtype is DType.STRING:
        return Code(
            "np.array(_0, dtype=object).reshape(_1)", numbers.ravel().tolist(), numbers.shape
        )
    if not numbers.size:
        return Code("torch.zeros(_0, dtype=_1, device=device)", numbers.shape, dtype)
    if dtype is DType.FLOAT:
        items = [np.float32(x) if isinstance(x, float) else x for x in numbers.flat]
        numbers = np.fromiter(items, object).reshape(numbers.shape)
    return Code("torch.tensor(_0, dtype=_1, device=device)", numbers.tolist(), dtype)
