# Generated from specs/indexing/GatherElements.yaml. Do not edit.
from ..library.reference.indexing import coordinates_along


def GatherElements(data, indices, axis, **_):
    return data[coordinates_along(indices, axis)]
