# Generated from specs/training/Adam.yaml. Do not edit.
"""The torch kernel of Adam."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.training import adam_step
from ..operators.training_adam_op import TrainingAdamRules


def Adam(
    R: Any,
    T: Any,
    *inputs: Any,
    alpha: float | None = None,
    beta: float | None = None,
    epsilon: float | None = None,
    norm_coefficient: float | None = None,
    norm_coefficient_post: float | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TrainingAdamRules,
            {
                "R": R,
                "T": T,
                "inputs": inputs,
                "alpha": alpha,
                "beta": beta,
                "epsilon": epsilon,
                "norm_coefficient": norm_coefficient,
                "norm_coefficient_post": norm_coefficient_post,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[TrainingAdamRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        adam_step(
            live(node.inputs),
            live(node.R),
            live(node.T),
            betas=live((float(node.alpha), float(node.beta))),
            eps=live(node.epsilon),
            weight_decay=live(node.norm_coefficient),
            shrinkage=live(node.norm_coefficient_post),
        )
    )
