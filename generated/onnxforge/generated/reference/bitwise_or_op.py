# Generated from specs/elementwise/BitwiseOr.yaml. Do not edit.


def BitwiseOr(A, B, **_):
    return A | B
