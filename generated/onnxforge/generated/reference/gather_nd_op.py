# Generated from specs/indexing/GatherND.yaml. Do not edit.
from ..library.reference.indexing import coordinates_in_tuples


def GatherND(data, indices, batch_dims, **_):
    return data[*coordinates_in_tuples(indices, batch_dims), ...]
