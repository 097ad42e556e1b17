# Generated from specs/random/RandomUniformLike.yaml. Do not edit.
"""The torch kernel of RandomUniformLike."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sampling import draw_uniform
from ..library.rules.sampling import whole_seed
from ..operators.random_uniform_like_op import RandomUniformLikeRules


def RandomUniformLike(
    input: Any,
    *,
    dtype: int | None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RandomUniformLikeRules,
            {"input": input, "dtype": dtype, "high": high, "low": low, "seed": seed},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RandomUniformLikeRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.seed is None
        and node.low == 0
        and (node.high == 1)
        and (node.find_output("output").dtype == node.input.dtype)
    ):
        return call.finish(torch.rand_like(live(node.input)))
    return call.finish(
        draw_uniform(
            live(node.input).shape,
            live(node.find_output("output").dtype),
            call.device,
            low=live(node.low),
            high=live(node.high),
            generator=None
            if node.seed is None
            else torch.Generator().manual_seed(live(whole_seed(node.seed))),
        )
    )
