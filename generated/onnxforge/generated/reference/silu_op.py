# Generated from specs/fused/Silu.yaml. Do not edit.
from ..library.reference.functions import sigmoid


def Silu(X, **_):
    return X * sigmoid(X)
