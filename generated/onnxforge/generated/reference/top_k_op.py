# Generated from specs/reduction/TopK.yaml. Do not edit.
from ..library.reference._top_k_op import ranked


def TopK(X, K, axis, largest, k, opset, **_):
    return ranked(X, k if opset < 10 else K, axis, largest)
