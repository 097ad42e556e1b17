# Generated from specs/indexing/Trilu.yaml. Do not edit.
"""The torch kernel of Trilu."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.trilu_op import TriluRules


def Trilu(
    input: Any,
    k: Any | None = None,
    *,
    upper: int | None = None,
    opset: int = 14,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(TriluRules, {"input": input, "k": k, "upper": upper}, opset, output_count)
    )


def _run(call: KernelCall[TriluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        live(node.input).triu(live(0 if node.k is None else node.k))
        if node.upper
        else live(node.input).tril(live(0 if node.k is None else node.k))
    )
