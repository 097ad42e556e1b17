# Generated from specs/ml/CategoryMapper.yaml. Do not edit.
from ..library.reference.lookup import mapped


def CategoryMapper(X, cats_int64s, cats_strings, default_int64, default_string, **_):
    return (
        mapped(X, cats_strings, cats_int64s, default_int64)
        if X.dtype.kind == "O"
        else mapped(X, cats_int64s, cats_strings, default_string)
    )
