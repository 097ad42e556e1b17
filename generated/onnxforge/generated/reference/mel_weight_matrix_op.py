# Generated from specs/signal/MelWeightMatrix.yaml. Do not edit.
"""The NumPy reference of MelWeightMatrix."""

from typing import Any

from ..library.reference.spectral import mel_triangles


def MelWeightMatrix(
    *,
    num_mel_bins: Any,
    dft_length: Any,
    sample_rate: Any,
    lower_edge_hertz: Any,
    upper_edge_hertz: Any,
    output_datatype: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return mel_triangles(num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz)
