# Generated from specs/elementwise/BitwiseNot.yaml. Do not edit.


def BitwiseNot(X, **_):
    return ~X
