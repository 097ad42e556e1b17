# Generated from specs/shape/Unsqueeze.yaml. Do not edit.
"""The torch kernel of Unsqueeze."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import unsqueeze
from ..library.rules.layout import new_axes_index
from ..library.rules.shapes import is_known
from ..operators.unsqueeze_op import UnsqueezeRules


def Unsqueeze(
    data: Any, axes: Any | None = None, *, opset: int = 25, output_count: int | None = None
) -> Any:
    return _run(KernelCall(UnsqueezeRules, {"data": data, "axes": axes}, opset, output_count))


def _run(call: KernelCall[UnsqueezeRules]) -> Any:
    node = call.rules
    live = call.live
    if len(node.axes) == 1 and is_known(node.axes):
        return call.finish(live(node.data).unsqueeze(live(node.axes[0])))
    if len(node.axes) > 1:
        return call.finish(live(node.data)[live(new_axes_index(node.data, node.axes))])
    return call.finish(unsqueeze(live(node.data), live(node.axes)))
