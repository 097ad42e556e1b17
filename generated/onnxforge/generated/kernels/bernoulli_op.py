# Generated from specs/random/Bernoulli.yaml. Do not edit.
"""The torch kernel of Bernoulli."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sampling import draw_fractions
from ..library.rules.sampling import whole_seed
from ..operators.bernoulli_op import BernoulliRules


def Bernoulli(
    input: Any,
    *,
    dtype: int | None = None,
    seed: float | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            BernoulliRules, {"input": input, "dtype": dtype, "seed": seed}, opset, output_count
        )
    )


def _run(call: KernelCall[BernoulliRules]) -> Any:
    node = call.rules
    live = call.live
    if node.seed is None and node.find_output("output").dtype == node.input.dtype:
        return call.finish(torch.bernoulli(live(node.input)))
    return call.finish(
        (
            draw_fractions(
                live(node.input),
                None
                if node.seed is None
                else torch.Generator().manual_seed(live(whole_seed(node.seed))),
            )
            < live(node.input)
        ).to(live(node.find_output("output").dtype))
    )
