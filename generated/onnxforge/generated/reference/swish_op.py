# Generated from specs/activation/Swish.yaml. Do not edit.
from ..library.reference.functions import sigmoid


def Swish(X, alpha, **_):
    return X * sigmoid(alpha * X)
