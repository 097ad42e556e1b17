# Generated from specs/shape/Flatten.yaml. Do not edit.
import math


def Flatten(input, axis, **_):
    return input.reshape(math.prod(input.shape[:axis]), math.prod(input.shape[axis:]))
