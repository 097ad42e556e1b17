# Generated from specs/signal/STFT.yaml. Do not edit.
"""The torch kernel of STFT."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.spectral import stft
from ..operators.stft_op import STFTRules


def STFT(
    signal: Any,
    frame_step: Any,
    window: Any | None = None,
    frame_length: Any | None = None,
    *,
    onesided: int | None = None,
    opset: int = 17,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            STFTRules,
            {
                "signal": signal,
                "frame_step": frame_step,
                "window": window,
                "frame_length": frame_length,
                "onesided": onesided,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[STFTRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        stft(
            live(node.signal),
            live(node.frame_step),
            window=live(node.window),
            length=live(node.frame_length),
            onesided=live(bool(node.onesided)),
        )
    )
