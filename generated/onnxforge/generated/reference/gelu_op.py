# Generated from specs/activation/Gelu.yaml. Do not edit.
from ..library.reference.functions import gelu


def Gelu(X, approximate, **_):
    return gelu(X, approximate == "tanh")
