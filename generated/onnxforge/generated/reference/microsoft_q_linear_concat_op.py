# Generated from specs/qlinear/QLinearConcat.yaml. Do not edit.
import numpy as np
from ..library.reference.quantization import dequantized, quantized


def QLinearConcat(Y_scale, Y_zero_point, inputs, axis, **_):
    return quantized(
        np.concatenate(
            [
                dequantized(*triple)
                for triple in zip(inputs[::3], inputs[1::3], inputs[2::3], strict=True)
            ],
            axis,
        ),
        Y_scale, Y_zero_point,
    )
