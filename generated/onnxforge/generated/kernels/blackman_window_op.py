# Generated from specs/signal/BlackmanWindow.yaml. Do not edit.
"""The torch kernel of BlackmanWindow."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.spectral import cosine_window
from ..operators.blackman_window_op import BlackmanWindowRules


def BlackmanWindow(
    size: Any,
    *,
    output_datatype: int | None = None,
    periodic: int | None = None,
    opset: int = 17,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            BlackmanWindowRules,
            {"size": size, "output_datatype": output_datatype, "periodic": periodic},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[BlackmanWindowRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        cosine_window(
            live(node.size),
            (0.42, -0.5, 0.08),
            live(bool(node.periodic)),
            live(node.find_output("output").dtype),
            call.device,
        )
    )
