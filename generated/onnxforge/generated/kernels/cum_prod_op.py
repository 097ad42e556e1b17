# Generated from specs/reduction/CumProd.yaml. Do not edit.
"""The torch kernel of CumProd."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.reduction import running_total
from ..operators.cum_prod_op import CumProdRules


def CumProd(
    x: Any,
    axis: Any,
    *,
    exclusive: int | None = None,
    reverse: int | None = None,
    opset: int = 26,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            CumProdRules,
            {"x": x, "axis": axis, "exclusive": exclusive, "reverse": reverse},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[CumProdRules]) -> Any:
    node = call.rules
    live = call.live
    if not (node.exclusive or node.reverse) and (node.x.is_float or node.x.dtype == "int64"):
        return call.finish(live(node.x).cumprod(live(node.axis)))
    return call.finish(
        running_total(
            live(node.x),
            live(node.axis),
            product=True,
            exclusive=live(bool(node.exclusive)),
            reverse=live(bool(node.reverse)),
        )
    )
