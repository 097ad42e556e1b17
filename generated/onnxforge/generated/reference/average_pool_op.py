# Generated from specs/window/AveragePool.yaml. Do not edit.
from ..library.reference.pooling import pool_taps, pooled_average


def AveragePool(
    X, auto_pad, ceil_mode, count_include_pad, dilations, kernel_shape, pads, strides, **_
):
    return pooled_average(
        pool_taps(X, kernel_shape, strides, pads, dilations, auto_pad, ceil_mode), count_include_pad
    )
