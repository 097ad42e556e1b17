# Generated from specs/random/RandomNormal.yaml. Do not edit.
"""The torch kernel of RandomNormal."""

from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sampling import draw_normal
from ..library.rules.sampling import whole_seed
from ..operators.random_normal_op import RandomNormalRules


def RandomNormal(
    *,
    dtype: int | None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    shape: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RandomNormalRules,
            {"dtype": dtype, "mean": mean, "scale": scale, "seed": seed, "shape": shape},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RandomNormalRules]) -> Any:
    node = call.rules
    live = call.live
    if node.seed is None and node.mean == 0 and (node.scale == 1):
        return call.finish(
            torch.randn(
                live(node.shape), dtype=live(node.find_output("output").dtype), device=call.device
            )
        )
    return call.finish(
        draw_normal(
            live(node.shape),
            live(node.find_output("output").dtype),
            call.device,
            mean=live(node.mean),
            scale=live(node.scale),
            generator=None
            if node.seed is None
            else torch.Generator().manual_seed(live(whole_seed(node.seed))),
        )
    )
