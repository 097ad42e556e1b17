# Generated from specs/window/MaxPool.yaml. Do not edit.
from ..library.reference.pooling import pool_taps, pooled_maximum


def MaxPool(X, auto_pad, ceil_mode, dilations, kernel_shape, pads, storage_order, strides, **_):
    return pooled_maximum(
        X, pool_taps(X, kernel_shape, strides, pads, dilations, auto_pad, ceil_mode), storage_order
    )
