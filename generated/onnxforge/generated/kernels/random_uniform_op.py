# Generated from specs/random/RandomUniform.yaml. Do not edit.
"""The torch kernel of RandomUniform."""

from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.sampling import draw_uniform
from ..library.rules.sampling import whole_seed
from ..operators.random_uniform_op import RandomUniformRules


def RandomUniform(
    *,
    dtype: int | None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    shape: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RandomUniformRules,
            {"dtype": dtype, "high": high, "low": low, "seed": seed, "shape": shape},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RandomUniformRules]) -> Any:
    node = call.rules
    live = call.live
    if node.seed is None and node.low == 0 and (node.high == 1):
        return call.finish(
            torch.rand(
                live(node.shape), dtype=live(node.find_output("output").dtype), device=call.device
            )
        )
    return call.finish(
        draw_uniform(
            live(node.shape),
            live(node.find_output("output").dtype),
            call.device,
            low=live(node.low),
            high=live(node.high),
            generator=None
            if node.seed is None
            else torch.Generator().manual_seed(live(whole_seed(node.seed))),
        )
    )
