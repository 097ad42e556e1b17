# Generated from specs/fused/NotEqual.yaml. Do not edit.


def NotEqual(A, B, **_):
    return A != B
