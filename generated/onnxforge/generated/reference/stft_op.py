# Generated from specs/signal/STFT.yaml. Do not edit.
"""The NumPy reference of STFT."""

from typing import Any

from ..library.reference.spectral import framed_transform


def STFT(
    *,
    signal: Any,
    frame_step: Any,
    window: Any,
    frame_length: Any,
    onesided: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return framed_transform(signal, frame_step, window, frame_length, onesided)
