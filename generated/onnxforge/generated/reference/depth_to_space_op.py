# Generated from specs/indexing/DepthToSpace.yaml. Do not edit.
from ..library.reference.rearranging import blocks_to_space


def DepthToSpace(input, blocksize, mode, **_):
    return blocks_to_space(input, blocksize, mode)
