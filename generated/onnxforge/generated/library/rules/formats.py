# Generated from specs/rules/formats.py. Do not edit.
"""Facts about the element types that are narrower than 16 bits."""

import ml_dtypes
import numpy as np

from onnxforge.core.types import DType


def is_float8(dtype: DType) -> bool:
    """Whether it is one of the four 8-bit floats with a sign and a mantissa."""
    return dtype.startswith(("float8e4", "float8e5"))


def narrow_float_format(dtype: DType) -> dict[str, float]:
    info = ml_dtypes.finfo(dtype.numpy)
    return {
        "epsilon": float(info.eps),
        "smallest_normal": float(info.smallest_normal),
        "largest": float(info.max),
    }


def bit_meanings(dtype: DType) -> tuple[float, ...]:
    """The number that each bit pattern of a type narrower than a byte stands for."""
    meanings = np.arange(2**dtype.bits, dtype=np.uint8).view(dtype.numpy)
    return tuple(meanings.astype(float if dtype.is_float else int).tolist())
