# Generated from specs/elementwise/Clip.yaml. Do not edit.
from ..library.reference._clip_op import clipped


def Clip(input, min, max, **_):
    return clipped(input, min, max)
