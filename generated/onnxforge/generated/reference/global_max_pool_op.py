# Generated from specs/window/GlobalMaxPool.yaml. Do not edit.


def GlobalMaxPool(X, **_):
    return X.max(tuple(range(2, X.ndim)), keepdims=True)
