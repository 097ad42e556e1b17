# Generated from specs/elementwise/Reciprocal.yaml. Do not edit.


def Reciprocal(X, **_):
    return 1 / X
