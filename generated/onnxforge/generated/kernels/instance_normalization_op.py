# Generated from specs/normalization/InstanceNormalization.yaml. Do not edit.
"""The torch kernel of InstanceNormalization."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.normalization import group_norm
from ..operators.instance_normalization_op import InstanceNormalizationRules


def InstanceNormalization(
    input: Any,
    scale: Any,
    B: Any,
    *,
    epsilon: float | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            InstanceNormalizationRules,
            {
                "input": input,
                "scale": scale,
                "B": B,
                "epsilon": epsilon,
                "consumed_inputs": consumed_inputs,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[InstanceNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        group_norm(live(node.input), live(node.scale), live(node.B), live(node.epsilon))
    )
