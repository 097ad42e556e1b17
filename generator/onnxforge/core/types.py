"""ONNX's element types and containers, and how NumPy and torch hold them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class DType(StrEnum):
    """An element type, equal to its name in the standard. Members are in the order of its codes."""

    numpy_name: str
    torch_name: str
    """The torch dtype that carries it. Types narrower than a byte are widened."""
    bits: int

    FLOAT = "float", "float32", "float32", 32
    UINT8 = "uint8", "uint8", "uint8", 8
    INT8 = "int8", "int8", "int8", 8
    UINT16 = "uint16", "uint16", "uint16", 16
    INT16 = "int16", "int16", "int16", 16
    INT32 = "int32", "int32", "int32", 32
    INT64 = "int64", "int64", "int64", 64
    STRING = "string", "object", "", 64
    BOOL = "bool", "bool", "bool", 8
    FLOAT16 = "float16", "float16", "float16", 16
    DOUBLE = "double", "float64", "float64", 64
    UINT32 = "uint32", "uint32", "uint32", 32
    UINT64 = "uint64", "uint64", "uint64", 64
    COMPLEX64 = "complex64", "complex64", "complex64", 64
    COMPLEX128 = "complex128", "complex128", "complex128", 128
    BFLOAT16 = "bfloat16", "bfloat16", "bfloat16", 16
    FLOAT8E4M3FN = "float8e4m3fn", "float8_e4m3fn", "float8_e4m3fn", 8
    FLOAT8E4M3FNUZ = "float8e4m3fnuz", "float8_e4m3fnuz", "float8_e4m3fnuz", 8
    FLOAT8E5M2 = "float8e5m2", "float8_e5m2", "float8_e5m2", 8
    FLOAT8E5M2FNUZ = "float8e5m2fnuz", "float8_e5m2fnuz", "float8_e5m2fnuz", 8
    UINT4 = "uint4", "uint4", "uint8", 4
    INT4 = "int4", "int4", "int8", 4
    FLOAT4E2M1 = "float4e2m1", "float4_e2m1fn", "float32", 4
    FLOAT8E8M0 = "float8e8m0", "float8_e8m0fnu", "float8_e8m0fnu", 8
    UINT2 = "uint2", "uint2", "uint8", 2
    INT2 = "int2", "int2", "int8", 2
    FLOAT6E2M3 = "float6e2m3", "float6_e2m3fn", "float32", 6
    FLOAT6E3M2 = "float6e3m2", "float6_e3m2fn", "float32", 6

    def __new__(cls, name: str, numpy_name: str = "", torch_name: str = "", bits: int = 0) -> DType:
        member = str.__new__(cls, name)
        member._value_ = name
        member.numpy_name, member.torch_name, member.bits = numpy_name, torch_name, bits
        return member

    @staticmethod
    def from_code(code: int) -> DType:
        if not 1 <= code <= len(_BY_CODE):
            raise ValueError(f"{code} is not the code of an element type")
        return _BY_CODE[code - 1]

    @staticmethod
    def of(array: Array | np.generic) -> DType:
        return _from_numpy(array.dtype)

    @property
    def code(self) -> int:
        return _BY_CODE.index(self) + 1

    @property
    def numpy(self) -> np.dtype[Any]:
        return _to_numpy(self)

    @property
    def is_float(self) -> bool:
        return self.startswith(("float", "bfloat", "double"))

    @property
    def is_integer(self) -> bool:
        return self.startswith(("int", "uint"))

    @property
    def is_unsigned(self) -> bool:
        return self.startswith("uint")

    @property
    def is_trainable(self) -> bool:
        return self.is_float and self.bits >= 16

    @property
    def limits(self) -> tuple[Any, Any]:
        """The smallest and the largest finite value of a real type."""
        if self.is_integer:
            low = 0 if self.is_unsigned else -(2 ** (self.bits - 1))
            return low, low + 2**self.bits - 1
        import ml_dtypes

        info = ml_dtypes.finfo(self.numpy)
        return float(info.min), float(info.max)


_BY_CODE = tuple(DType)


@cache
def _to_numpy(dtype: DType) -> np.dtype[Any]:
    import ml_dtypes

    return np.dtype(getattr(ml_dtypes, dtype.numpy_name, dtype.numpy_name))


@cache
def _from_numpy(dtype: np.dtype[Any]) -> DType:
    if dtype.kind in "OUST":
        return DType.STRING
    return {member.numpy_name: member for member in DType}[dtype.name]


@dataclass(frozen=True, slots=True)
class Type:
    """A tensor's element type, inside any containers.

    `containers` runs from the outside in. Each is `seq`, `optional`, or a map's key type.
    """

    dtype: DType
    containers: tuple[str, ...] = ()

    @staticmethod
    @cache
    def parse(text: str) -> Type:
        """Read the form that `str` gives: `float`, `seq(float)`, `map(int64->float)`."""
        if match := re.fullmatch(r"(seq|optional)\((.*)\)|map\((\w+)->(.*)\)", text):
            return Type.parse(match[2] or match[4]).inside(match[1] or match[3])
        return Type(DType(text))

    def inside(self, container: str) -> Type:
        return Type(self.dtype, (container, *self.containers))

    @property
    def element(self) -> Type:
        return Type(self.dtype, self.containers[1:])

    @property
    def is_tensor(self) -> bool:
        return not self.containers

    @property
    def is_sequence(self) -> bool:
        return self.containers[:1] == ("seq",)

    @property
    def is_optional(self) -> bool:
        return self.containers[:1] == ("optional",)

    def __str__(self) -> str:
        if self.is_tensor:
            return self.dtype.value
        if self.is_sequence or self.is_optional:
            return f"{self.containers[0]}({self.element})"
        return f"map({self.containers[0]}->{self.element})"


def _named(names: str) -> tuple[DType, ...]:
    return tuple(DType(name) for name in names.split())


_IEEE = _named("float16 float double")
_SIGNED = _named("int8 int16 int32 int64")
_UNSIGNED = _named("uint8 uint16 uint32 uint64")
_COMPLEX = _named("complex64 complex128")

TYPE_GROUPS: dict[str, tuple[DType, ...]] = {
    "classic": _SIGNED + _UNSIGNED + _IEEE + _COMPLEX + _named("bool string"),
    "numeric": _SIGNED + _UNSIGNED + _IEEE,
    "integers": _SIGNED + _UNSIGNED,
    "floats": _IEEE + _named("bfloat16"),
    "signed": _SIGNED,
    "unsigned": _UNSIGNED,
    "float8": _named("float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz"),
    "ieee": _IEEE,
    "complex": _COMPLEX,
}
"""Names that a spec may use for several element types, largest first."""


def is_native(dtype: np.dtype[Any]) -> bool:
    """Whether NumPy itself has a type, unlike bfloat16 and the others that ml_dtypes adds."""
    return dtype.type.__module__ == "numpy"
