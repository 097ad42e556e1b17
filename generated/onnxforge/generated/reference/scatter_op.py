# Generated from specs/indexing/Scatter.yaml. Do not edit.
from ..library.reference.indexing import coordinates_along, scattered


def Scatter(data, indices, updates, axis, **_):
    return scattered(data, coordinates_along(indices, axis), updates, "none")
