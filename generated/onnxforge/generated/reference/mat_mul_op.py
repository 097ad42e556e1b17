# Generated from specs/linear/MatMul.yaml. Do not edit.


def MatMul(A, B, **_):
    return A @ B
