# Generated from specs/normalization/LRN.yaml. Do not edit.
"""The torch kernel of LRN."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._lrn_op import local_response_norm
from ..operators.lrn_op import LRNRules


def LRN(
    X: Any,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    bias: float | None = None,
    size: int | None = None,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LRNRules,
            {"X": X, "alpha": alpha, "beta": beta, "bias": bias, "size": size},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[LRNRules]) -> Any:
    node = call.rules
    live = call.live
    if node.size % 2 and 2 < node.X.rank <= 4:
        return call.finish(
            F.local_response_norm(
                live(node.X),
                live(node.size),
                alpha=live(node.alpha),
                beta=live(node.beta),
                k=live(node.bias),
            )
        )
    return call.finish(
        local_response_norm(
            live(node.X), live(node.size), live(node.alpha), live(node.beta), live(node.bias)
        )
    )
