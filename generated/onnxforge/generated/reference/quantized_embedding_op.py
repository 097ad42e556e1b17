# Generated from specs/fused/QuantizedEmbedding.yaml. Do not edit.
import numpy as np


def QuantizedEmbedding(indices, weight, scale, zero_point, **_):
    return (weight[indices].astype(np.float32) - (0 if zero_point is None else zero_point)) * scale
