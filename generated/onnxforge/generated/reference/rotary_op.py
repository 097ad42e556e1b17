# Generated from specs/fused/Rotary.yaml. Do not edit.
from ..library.reference._rotary_op import turned_features


def Rotary(X, cos, sin, interleaved, by_pair, width, **_):
    return turned_features(X, cos, sin, interleaved, by_pair, width)
