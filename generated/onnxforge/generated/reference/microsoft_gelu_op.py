# Generated from specs/microsoft/Gelu.yaml. Do not edit.
from ..library.reference.functions import gelu


def Gelu(X, **_):
    return gelu(X)
