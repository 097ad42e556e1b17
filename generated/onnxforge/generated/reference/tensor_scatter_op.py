# Generated from specs/indexing/TensorScatter.yaml. Do not edit.
from ..library.reference.rearranging import written_cache


def TensorScatter(past_cache, update, write_indices, axis, mode, **_):
    return written_cache(past_cache, update, write_indices, axis, mode)
