# Generated from specs/activation/Elu.yaml. Do not edit.
"""The torch kernel of Elu."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.elu_op import EluRules


def Elu(
    X: Any,
    *,
    alpha: float | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            EluRules,
            {"X": X, "alpha": alpha, "consumed_inputs": consumed_inputs},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[EluRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        F.elu(live(node.X)) if node.alpha == 1 else F.elu(live(node.X), alpha=live(node.alpha))
    )
