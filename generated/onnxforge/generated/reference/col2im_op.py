# Generated from specs/window/Col2Im.yaml. Do not edit.
from ..library.reference._col2im_op import summed_blocks


def Col2Im(input, image_shape, block_shape, dilations, pads, strides, **_):
    return summed_blocks(input, image_shape, block_shape, strides, pads, dilations)
