# Generated from specs/microsoft/BiasGelu.yaml. Do not edit.
from ..library.reference.functions import gelu


def BiasGelu(A, B, **_):
    return gelu(A + B)
