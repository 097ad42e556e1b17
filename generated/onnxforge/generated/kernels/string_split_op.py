# Generated from specs/text/StringSplit.yaml. Do not edit.
"""The torch kernel of StringSplit."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.text import split_strings
from ..operators.string_split_op import StringSplitRules


def StringSplit(
    X: Any,
    *,
    delimiter: str | None = None,
    maxsplit: int | None = None,
    opset: int = 20,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            StringSplitRules,
            {"X": X, "delimiter": delimiter, "maxsplit": maxsplit},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[StringSplitRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        split_strings(
            live(node.X), call.device, delimiter=live(node.delimiter), limit=live(node.maxsplit)
        )
    )
