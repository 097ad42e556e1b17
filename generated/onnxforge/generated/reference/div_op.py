# Generated from specs/elementwise/Div.yaml. Do not edit.
import numpy as np
from ..library.reference.layout import align
from onnxforge.core.types import DType


def Div(A, B, axis, broadcast, **_):
    let_aligned = lambda: align(A, B, axis, broadcast)
    return (
        A / let_aligned()
        if DType.of(A).is_float
        else (A - np.fmod(A, let_aligned())) // let_aligned()
    )
