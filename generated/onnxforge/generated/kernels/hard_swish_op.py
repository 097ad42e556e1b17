# Generated from specs/activation/HardSwish.yaml. Do not edit.
"""The torch kernel of HardSwish."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.hard_swish_op import HardSwishRules


def HardSwish(X: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(HardSwishRules, {"X": X}, opset, output_count))


def _run(call: KernelCall[HardSwishRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.hardswish(live(node.X)))
