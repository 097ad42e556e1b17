# Generated from specs/qlinear/GatherBlockQuantized.yaml. Do not edit.
from ..library.reference.blocks import gathered_blocks


def GatherBlockQuantized(
    data, indices, scales, zero_points, bits, block_size, gather_axis, quantize_axis, **_
):
    return gathered_blocks(
        data, indices, scales, zero_points, (gather_axis, quantize_axis), bits, block_size
    )
