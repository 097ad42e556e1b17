# Generated from specs/elementwise/Pow.yaml. Do not edit.
from ..library.reference._pow_op import power
from ..library.reference.layout import align


def Pow(X, Y, axis, broadcast, **_):
    return power(X, align(X, Y, axis, broadcast))
