# Generated from specs/activation/Softmax.yaml. Do not edit.
from ..library.reference.functions import softmax


def Softmax(input, axis, opset, **_):
    return softmax(input, axis, flatten=opset < 13)
