# Generated from specs/activation/Softsign.yaml. Do not edit.
"""The torch kernel of Softsign."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..operators.softsign_op import SoftsignRules


def Softsign(input: Any, *, opset: int = 22, output_count: int | None = None) -> Any:
    return _run(KernelCall(SoftsignRules, {"input": input}, opset, output_count))


def _run(call: KernelCall[SoftsignRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(F.softsign(live(node.input)))
