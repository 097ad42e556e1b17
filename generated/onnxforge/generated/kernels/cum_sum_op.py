# Generated from specs/reduction/CumSum.yaml. Do not edit.
"""The torch kernel of CumSum."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.reduction import running_total
from ..operators.cum_sum_op import CumSumRules


def CumSum(
    x: Any,
    axis: Any,
    *,
    exclusive: int | None = None,
    reverse: int | None = None,
    opset: int = 14,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            CumSumRules,
            {"x": x, "axis": axis, "exclusive": exclusive, "reverse": reverse},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[CumSumRules]) -> Any:
    node = call.rules
    live = call.live
    if not (node.exclusive or node.reverse) and (node.x.is_float or node.x.dtype == "int64"):
        return call.finish(live(node.x).cumsum(live(node.axis)))
    return call.finish(
        running_total(
            live(node.x),
            live(node.axis),
            exclusive=live(bool(node.exclusive)),
            reverse=live(bool(node.reverse)),
        )
    )
