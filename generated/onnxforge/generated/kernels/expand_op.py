# Generated from specs/shape/Expand.yaml. Do not edit.
"""The torch kernel of Expand."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.layout import expand_target
from ..operators.expand_op import ExpandRules


def Expand(input: Any, shape: Any, *, opset: int = 13, output_count: int | None = None) -> Any:
    return _run(KernelCall(ExpandRules, {"input": input, "shape": shape}, opset, output_count))


def _run(call: KernelCall[ExpandRules]) -> Any:
    node = call.rules
    live = call.live
    if len(node.shape) > 0:
        return call.finish(live(node.input).expand(*live(expand_target(node.input, node.shape))))
    return call.finish(
        live(node.input).expand(torch.broadcast_shapes(live(node.input).shape, live(node.shape)))
    )
