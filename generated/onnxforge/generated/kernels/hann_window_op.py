# Generated from specs/signal/HannWindow.yaml. Do not edit.
"""The torch kernel of HannWindow."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.spectral import cosine_window
from ..operators.hann_window_op import HannWindowRules


def HannWindow(
    size: Any,
    *,
    output_datatype: int | None = None,
    periodic: int | None = None,
    opset: int = 17,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            HannWindowRules,
            {"size": size, "output_datatype": output_datatype, "periodic": periodic},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[HannWindowRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        cosine_window(
            live(node.size),
            (0.5, -0.5),
            live(bool(node.periodic)),
            live(node.find_output("output").dtype),
            call.device,
        )
    )
