# Generated from specs/sequence/OptionalGetElement.yaml. Do not edit.
"""The torch kernel of OptionalGetElement."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sequences import get_element
from ..operators.optional_get_element_op import OptionalGetElementRules


def OptionalGetElement(input: Any, *, opset: int = 28, output_count: int | None = None) -> Any:
    return _run(KernelCall(OptionalGetElementRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[OptionalGetElementRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(get_element(live(node.input)))
