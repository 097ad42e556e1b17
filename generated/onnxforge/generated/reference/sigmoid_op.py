# Generated from specs/activation/Sigmoid.yaml. Do not edit.
from ..library.reference.functions import sigmoid


def Sigmoid(X, **_):
    return sigmoid(X)
