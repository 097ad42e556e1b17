# Generated from specs/indexing/ScatterND.yaml. Do not edit.
from ..library.reference.indexing import coordinates_in_tuples, scattered


def ScatterND(data, indices, updates, reduction, **_):
    return scattered(data, coordinates_in_tuples(indices), updates, reduction)
