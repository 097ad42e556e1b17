# Generated from specs/sequence/OptionalHasElement.yaml. Do not edit.
"""The torch kernel of OptionalHasElement."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sequences import has_element
from ..operators.optional_has_element_op import OptionalHasElementRules


def OptionalHasElement(
    input: Any | None = None, *, opset: int = 28, output_count: int | None = None
) -> Any:
    return _run(KernelCall(OptionalHasElementRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[OptionalHasElementRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(torch.tensor(has_element(live(node.input)), device=call.device))
