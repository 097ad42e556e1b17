# Generated from specs/activation/GeGLU.yaml. Do not edit.
from ..library.reference.functions import gelu


def GeGLU(A, B, approximate, **_):
    return gelu(A, approximate == "tanh") * B
