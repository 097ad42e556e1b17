# Generated from specs/random/RandomNormalLike.yaml. Do not edit.
"""The torch kernel of RandomNormalLike."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sampling import draw_normal
from ..library.rules.sampling import whole_seed
from ..operators.random_normal_like_op import RandomNormalLikeRules


def RandomNormalLike(
    input: Any,
    *,
    dtype: int | None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RandomNormalLikeRules,
            {"input": input, "dtype": dtype, "mean": mean, "scale": scale, "seed": seed},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RandomNormalLikeRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.seed is None
        and node.mean == 0
        and (node.scale == 1)
        and (node.find_output("output").dtype == node.input.dtype)
    ):
        return call.finish(torch.randn_like(live(node.input)))
    return call.finish(
        draw_normal(
            live(node.input).shape,
            live(node.find_output("output").dtype),
            call.device,
            mean=live(node.mean),
            scale=live(node.scale),
            generator=None
            if node.seed is None
            else torch.Generator().manual_seed(live(whole_seed(node.seed))),
        )
    )
