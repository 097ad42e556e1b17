# Generated from specs/indexing/Split.yaml. Do not edit.
from ..library.reference.indexing import cut_into


def Split(input, lengths, split, axis, output_count, **_):
    return cut_into(input, axis or 0, split if lengths is None else lengths, output_count)
