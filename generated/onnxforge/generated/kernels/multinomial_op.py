# Generated from specs/random/Multinomial.yaml. Do not edit.
"""The torch kernel of Multinomial."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._multinomial_op import draw_classes
from ..library.rules.sampling import whole_seed
from ..operators.multinomial_op import MultinomialRules


def Multinomial(
    input: Any,
    *,
    dtype: int | None = None,
    sample_size: int | None = None,
    seed: float | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MultinomialRules,
            {"input": input, "dtype": dtype, "sample_size": sample_size, "seed": seed},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MultinomialRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        draw_classes(
            live(node.input),
            live(node.sample_size),
            generator=None
            if node.seed is None
            else torch.Generator().manual_seed(live(whole_seed(node.seed))),
        ).to(live(node.find_output("output").dtype))
    )
