# Generated from specs/shape/Concat.yaml. Do not edit.
"""The torch kernel of Concat."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.concat_op import ConcatRules


def Concat(
    *inputs: Any, axis: int | None = None, opset: int = 13, output_count: int | None = None
) -> Any:
    return _run(KernelCall(ConcatRules, {"inputs": inputs, "axis": axis}, opset, output_count))


def _run(call: KernelCall[ConcatRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        torch.cat(live(node.inputs), dim=live(1 if node.axis is None else node.axis))
    )
