# Generated from specs/elementwise/BitwiseXor.yaml. Do not edit.


def BitwiseXor(A, B, **_):
    return A ^ B
