# Generated from specs/activation/Selu.yaml. Do not edit.
"""The torch kernel of Selu."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.selu_op import SeluRules


def Selu(
    X: Any,
    *,
    alpha: float | None = None,
    gamma: float | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SeluRules,
            {"X": X, "alpha": alpha, "gamma": gamma, "consumed_inputs": consumed_inputs},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SeluRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.alpha == np.float32(1.6732632)
        and node.gamma == np.float32(1.050701)
        and (node.X.dtype != "double")
    ):
        return call.finish(F.selu(live(node.X)))
    return call.finish(live(node.gamma) * F.elu(live(node.X), alpha=live(node.alpha)))
