# Generated from specs/window/MaxUnpool.yaml. Do not edit.
from ..library.reference._max_unpool_op import unpooled, usual_shape


def MaxUnpool(X, I, output_shape, kernel_shape, pads, strides, **_):
    return unpooled(X, I, output_shape or usual_shape(X.shape, kernel_shape, strides, pads))
