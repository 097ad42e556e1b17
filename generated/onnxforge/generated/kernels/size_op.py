# Generated from specs/shape/Size.yaml. Do not edit.
"""The torch kernel of Size."""

import math
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.size_op import SizeRules


def Size(data: Any, *, opset: int = 25, output_count: int | None = None) -> Any:
    return _run(KernelCall(SizeRules, {"data": data}, opset, output_count))


def _run(call: KernelCall[SizeRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(torch.tensor(math.prod(live(node.data).shape), device=call.device))
