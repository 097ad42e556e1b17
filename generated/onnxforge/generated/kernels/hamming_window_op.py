# Generated from specs/signal/HammingWindow.yaml. Do not edit.
"""The torch kernel of HammingWindow."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.spectral import cosine_window
from ..operators.hamming_window_op import HammingWindowRules


def HammingWindow(
    size: Any,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: int | None = None,
    periodic: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            HammingWindowRules,
            {
                "size": size,
                "alpha": alpha,
                "beta": beta,
                "output_datatype": output_datatype,
                "periodic": periodic,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[HammingWindowRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        cosine_window(
            live(node.size),
            live((node.alpha, -node.beta) if node.opset >= 29 else (25 / 46, -21 / 46)),
            live(bool(node.periodic)),
            live(node.find_output("output").dtype),
            call.device,
        )
    )
