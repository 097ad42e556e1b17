# Generated from specs/activation/PRelu.yaml. Do not edit.
"""The torch kernel of PRelu."""

from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import align_at
from ..operators.p_relu_op import PReluRules


def PRelu(
    X: Any,
    slope: Any,
    *,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 16,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            PReluRules,
            {"X": X, "slope": slope, "consumed_inputs": consumed_inputs},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[PReluRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.dtype.is_unsigned:
        return call.finish(live(node.X))
    if node.opset >= 7:
        return call.finish(
            torch.where(live(node.X) < 0, live(node.X) * live(node.slope), live(node.X))
        )
    return call.finish(
        torch.where(
            live(node.X) < 0,
            live(node.X)
            * (
                align_at(live(node.slope), live(node.X).ndim, 1)
                if live(node.opset < 7) and live(node.slope).ndim == 1
                else live(node.slope)
            ),
            live(node.X),
        )
    )
