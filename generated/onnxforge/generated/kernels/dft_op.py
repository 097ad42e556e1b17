# Generated from specs/signal/DFT.yaml. Do not edit.
"""The torch kernel of DFT."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.spectral import dft
from ..operators.dft_op import DFTRules


def DFT(
    input: Any,
    dft_length: Any | None = None,
    axis: Any | None = None,
    *,
    inverse: int | None = None,
    onesided: int | None = None,
    opset: int = 20,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DFTRules,
            {
                "input": input,
                "dft_length": dft_length,
                "axis": axis,
                "inverse": inverse,
                "onesided": onesided,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DFTRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        dft(
            live(node.input),
            live(node.dft_length),
            live(-2 if node.axis is None else node.axis),
            inverse=live(bool(node.inverse)),
            onesided=live(bool(node.onesided)),
        )
    )
