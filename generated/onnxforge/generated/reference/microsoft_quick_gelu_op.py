# Generated from specs/microsoft/QuickGelu.yaml. Do not edit.
from ..library.reference.functions import sigmoid


def QuickGelu(X, alpha, **_):
    return X * sigmoid(alpha * X)
