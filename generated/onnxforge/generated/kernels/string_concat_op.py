# Generated from specs/text/StringConcat.yaml. Do not edit.
"""The torch kernel of StringConcat."""

from typing import Any

import numpy as np

from onnxforge.rules.kernel_call import KernelCall

from ..operators.string_concat_op import StringConcatRules


def StringConcat(X: Any, Y: Any, *, opset: int = 20, output_count: int | None = None) -> Any:
    return _run(KernelCall(StringConcatRules, {"X": X, "Y": Y}, opset, output_count))


def _run(call: KernelCall[StringConcatRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(np.asarray(live(node.X) + live(node.Y), dtype="O"))
