# Generated from specs/normalization/LayerNormalization.yaml. Do not edit.
from ..library.reference.normalization import standardized


def LayerNormalization(X, Scale, B, axis, epsilon, **_):
    let_parts = lambda: standardized(X, tuple(range(axis % X.ndim, X.ndim)), epsilon)
    return (let_parts()[0] * Scale + (0 if B is None else B), *let_parts()[1:])
