# Generated from specs/window/LpPool.yaml. Do not edit.
from ..library.reference.pooling import pool_taps, pooled_norm


def LpPool(X, auto_pad, ceil_mode, dilations, kernel_shape, p, pads, strides, **_):
    return pooled_norm(pool_taps(X, kernel_shape, strides, pads, dilations, auto_pad, ceil_mode), p)
