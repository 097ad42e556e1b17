# Generated from specs/training/Adagrad.yaml. Do not edit.
"""The torch kernel of Adagrad."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.training import adagrad_step
from ..operators.training_adagrad_op import TrainingAdagradRules


def Adagrad(
    R: Any,
    T: Any,
    *inputs: Any,
    decay_factor: float | None = None,
    epsilon: float | None = None,
    norm_coefficient: float | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TrainingAdagradRules,
            {
                "R": R,
                "T": T,
                "inputs": inputs,
                "decay_factor": decay_factor,
                "epsilon": epsilon,
                "norm_coefficient": norm_coefficient,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[TrainingAdagradRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        adagrad_step(
            live(node.inputs),
            live(node.R),
            live(node.T),
            decay=live(node.decay_factor),
            eps=live(node.epsilon),
            weight_decay=live(node.norm_coefficient),
        )
    )
