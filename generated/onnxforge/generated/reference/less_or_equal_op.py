# Generated from specs/elementwise/LessOrEqual.yaml. Do not edit.


def LessOrEqual(A, B, **_):
    return A <= B
