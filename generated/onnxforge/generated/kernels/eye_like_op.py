# Generated from specs/indexing/EyeLike.yaml. Do not edit.
"""The torch kernel of EyeLike."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.eye_like_op import EyeLikeRules


def EyeLike(
    input: Any,
    *,
    dtype: int | None = None,
    k: int | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(EyeLikeRules, {"input": input, "dtype": dtype, "k": k}, opset, output_count)
    )


def _run(call: KernelCall[EyeLikeRules]) -> Any:
    node = call.rules
    live = call.live
    if node.k == 0 and (not node.find_output("output").dtype.is_unsigned):
        return call.finish(
            torch.eye(
                *live(node.input).shape,
                dtype=live(node.find_output("output").dtype),
                device=call.device,
            )
        )
    return call.finish(
        torch.ones_like(live(node.input), dtype=torch.bool)
        .triu(live(node.k))
        .tril(live(node.k))
        .to(live(node.find_output("output").dtype))
    )
