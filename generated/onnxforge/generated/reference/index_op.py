# Generated from specs/fused/Index.yaml. Do not edit.


def Index(X, indices, **_):
    return X[*indices, ...]
