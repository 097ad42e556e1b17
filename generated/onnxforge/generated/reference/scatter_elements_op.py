# Generated from specs/indexing/ScatterElements.yaml. Do not edit.
from ..library.reference.indexing import coordinates_along, scattered


def ScatterElements(data, indices, updates, axis, reduction, **_):
    return scattered(data, coordinates_along(indices, axis), updates, reduction)
