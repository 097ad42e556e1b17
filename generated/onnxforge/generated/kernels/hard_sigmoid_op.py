# Generated from specs/activation/HardSigmoid.yaml. Do not edit.
"""The torch kernel of HardSigmoid."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.hard_sigmoid_op import HardSigmoidRules


def HardSigmoid(
    X: Any,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            HardSigmoidRules,
            {"X": X, "alpha": alpha, "beta": beta, "consumed_inputs": consumed_inputs},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[HardSigmoidRules]) -> Any:
    node = call.rules
    live = call.live
    if node.alpha == np.float32(1 / 6) and node.beta == 0.5 and (node.X.dtype != "double"):
        return call.finish(F.hardsigmoid(live(node.X)))
    return call.finish((live(node.X) * live(node.alpha) + live(node.beta)).clamp(0, 1))
