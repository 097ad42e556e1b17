# Generated from specs/elementwise/IsInf.yaml. Do not edit.
"""The torch kernel of IsInf."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.is_inf_op import IsInfRules


def IsInf(
    X: Any,
    *,
    detect_negative: int | None = None,
    detect_positive: int | None = None,
    opset: int = 20,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            IsInfRules,
            {"X": X, "detect_negative": detect_negative, "detect_positive": detect_positive},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[IsInfRules]) -> Any:
    node = call.rules
    live = call.live
    if node.detect_negative and node.detect_positive:
        return call.finish(live(node.X).isinf())
    if node.detect_negative or node.detect_positive:
        return call.finish(
            live(node.X).isposinf() if node.detect_positive else live(node.X).isneginf()
        )
    return call.finish(torch.zeros_like(live(node.X), dtype=torch.bool))
