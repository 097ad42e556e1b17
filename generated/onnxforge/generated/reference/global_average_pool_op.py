# Generated from specs/window/GlobalAveragePool.yaml. Do not edit.


def GlobalAveragePool(X, **_):
    return X.mean(tuple(range(2, X.ndim)), keepdims=True)
