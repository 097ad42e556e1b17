# Generated from specs/qlinear/QEmbedLayerNormalization.yaml. Do not edit.
from onnxforge.core.types import Array


def as_floats(codes: Array, scale: Array, zero_point: Array) -> Array:
    return (codes.astype(scale.dtype) - zero_point.item()) * scale.reshape(())
