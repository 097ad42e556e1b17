# Generated from specs/elementwise/GreaterOrEqual.yaml. Do not edit.


def GreaterOrEqual(A, B, **_):
    return A >= B
