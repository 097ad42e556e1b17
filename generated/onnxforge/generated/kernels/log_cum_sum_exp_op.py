# Generated from specs/reduction/LogCumSumExp.yaml. Do not edit.
"""The torch kernel of LogCumSumExp."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.log_cum_sum_exp_op import LogCumSumExpRules


def LogCumSumExp(
    X: Any, *, axis: int | None = None, opset: int = 29, output_count: int | None = None
) -> Any:
    return _run(KernelCall(LogCumSumExpRules, {"X": X, "axis": axis}, opset, output_count))


def _run(call: KernelCall[LogCumSumExpRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.X).logcumsumexp(live(node.axis)))
