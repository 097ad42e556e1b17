# Generated from specs/elementwise/Neg.yaml. Do not edit.


def Neg(X, **_):
    return -X
