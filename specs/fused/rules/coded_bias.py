"""The bias of a quantized layer, which is a weight, or else codes with a scale."""

from dataclasses import replace

from onnxforge.core.graph import Value

from .operands import are_private, are_stored, are_weights


def owns_bias(bias: Value | None, scale: Value | None) -> bool:
    if scale is None:
        return are_weights(bias)
    return are_stored(bias, scale) and (scale.rank == 1 or are_private(scale))


def bias_options(bias: Value | None, scale: Value | None) -> dict[str, bool]:
    return {"bias": bias is not None, "coded_bias": scale is not None}


def as_vector(scale: Value | None) -> Value | None:
    """Quantizers write a single scale with or without an axis."""
    if scale is None or scale.rank:
        return scale
    return replace(scale, dims=(1,), load=lambda: scale.array.ravel())
