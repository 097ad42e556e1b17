# Generated from specs/linear/Det.yaml. Do not edit.
"""The torch kernel of Det."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.det_op import DetRules


def Det(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(DetRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[DetRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(torch.linalg.det(live(node.X)))
