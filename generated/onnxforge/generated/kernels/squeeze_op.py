# Generated from specs/shape/Squeeze.yaml. Do not edit.
"""The torch kernel of Squeeze."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._squeeze_op import squeeze
from ..operators.squeeze_op import SqueezeRules


def Squeeze(
    data: Any, axes: Any | None = None, *, opset: int = 25, output_count: int | None = None
) -> Any:
    return _run(KernelCall(SqueezeRules, {"data": data, "axes": axes}, opset, output_count))


def _run(call: KernelCall[SqueezeRules]) -> Any:
    node = call.rules
    live = call.live
    if node.axes is None:
        return call.finish(live(node.data).squeeze())
    if len(node.axes) == 1:
        return call.finish(live(node.data).squeeze(live(node.axes[0])))
    return call.finish(squeeze(live(node.data), live(node.axes)))
