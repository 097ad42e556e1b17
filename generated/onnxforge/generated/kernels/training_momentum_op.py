# Generated from specs/training/Momentum.yaml. Do not edit.
"""The torch kernel of Momentum."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.training import momentum_step
from ..operators.training_momentum_op import TrainingMomentumRules


def Momentum(
    R: Any,
    T: Any,
    *inputs: Any,
    alpha: float | None = None,
    beta: float | None = None,
    mode: str | None = None,
    norm_coefficient: float | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TrainingMomentumRules,
            {
                "R": R,
                "T": T,
                "inputs": inputs,
                "alpha": alpha,
                "beta": beta,
                "mode": mode,
                "norm_coefficient": norm_coefficient,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[TrainingMomentumRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        momentum_step(
            live(node.inputs),
            live(node.R),
            live(node.T),
            momentum=live(node.alpha),
            gain=live(node.beta),
            weight_decay=live(node.norm_coefficient),
            nesterov=live(node.mode == "nesterov"),
        )
    )
