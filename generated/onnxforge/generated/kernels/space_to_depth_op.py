# Generated from specs/indexing/SpaceToDepth.yaml. Do not edit.
"""The torch kernel of SpaceToDepth."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.rearranging import space_to_depth
from ..operators.space_to_depth_op import SpaceToDepthRules


def SpaceToDepth(
    input: Any,
    *,
    blocksize: int | None = None,
    mode: str | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SpaceToDepthRules,
            {"input": input, "blocksize": blocksize, "mode": mode},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SpaceToDepthRules]) -> Any:
    node = call.rules
    live = call.live
    if node.mode == "CRD" and node.input.fixed_size:
        return call.finish(F.pixel_unshuffle(live(node.input), live(node.blocksize)))
    return call.finish(space_to_depth(live(node.input), live(node.blocksize), mode=live(node.mode)))
