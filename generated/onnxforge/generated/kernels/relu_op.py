# Generated from specs/activation/Relu.yaml. Do not edit.
"""The torch kernel of Relu."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.relu_op import ReluRules


def Relu(
    X: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 14,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(ReluRules, {"X": X, "consumed_inputs": consumed_inputs}, opset, output_count)
    )


def _run(call: KernelCall[ReluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.relu(live(node.X)))
