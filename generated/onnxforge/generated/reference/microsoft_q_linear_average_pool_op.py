# Generated from specs/qlinear/QLinearAveragePool.yaml. Do not edit.
import numpy as np
from ..library.reference.pooling import pool_taps, pooled_average
from ..library.reference.quantization import dequantized, quantized_as


def QLinearAveragePool(
    X, x_scale, x_zero_point, y_scale, y_zero_point, auto_pad, ceil_mode, channels_last,
    count_include_pad, kernel_shape, pads, strides, **_,
):
    let_mode = lambda: auto_pad if auto_pad.startswith("SAME") else "NOTSET"
    let_overhangs = lambda: let_mode() == "NOTSET" and ceil_mode and count_include_pad
    let_given = lambda: pads or (0, 0) * len(kernel_shape)
    return quantized_as(
        np.moveaxis(
            pooled_average(
                pool_taps(
                    np.moveaxis(
                        dequantized(X, x_scale, x_zero_point), -1 if channels_last else 1, 1
                    ).astype(np.float64),
                    kernel_shape, strides,
                    (
                        *let_given()[: len(kernel_shape)],
                        *(
                            max(min(end + stride, size) - 1, end)
                            for end, stride, size in zip(
                                let_given()[len(kernel_shape) :],
                                strides or (1,) * len(kernel_shape), kernel_shape, strict=True,
                            )
                        ),
                    )
                    if let_overhangs()
                    else pads,
                    None, let_mode(), 0 if let_overhangs() else ceil_mode,
                ),
                count_include_pad,
            ),
            1, -1 if channels_last else 1,
        ),
        y_scale, y_zero_point, X,
    )
