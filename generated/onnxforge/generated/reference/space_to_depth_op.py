# Generated from specs/indexing/SpaceToDepth.yaml. Do not edit.
from ..library.reference.rearranging import blocks_to_depth


def SpaceToDepth(input, blocksize, mode, **_):
    return blocks_to_depth(input, blocksize, mode)
