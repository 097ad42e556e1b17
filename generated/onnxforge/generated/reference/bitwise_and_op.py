# Generated from specs/elementwise/BitwiseAnd.yaml. Do not edit.


def BitwiseAnd(A, B, **_):
    return A & B
