# Generated from specs/indexing/DepthToSpace.yaml. Do not edit.
"""The torch kernel of DepthToSpace."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.rearranging import depth_to_space
from ..operators.depth_to_space_op import DepthToSpaceRules


def DepthToSpace(
    input: Any,
    *,
    blocksize: int | None = None,
    mode: str | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DepthToSpaceRules,
            {"input": input, "blocksize": blocksize, "mode": mode},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DepthToSpaceRules]) -> Any:
    node = call.rules
    live = call.live
    if node.mode == "CRD" and node.input.fixed_size:
        return call.finish(F.pixel_shuffle(live(node.input), live(node.blocksize)))
    return call.finish(depth_to_space(live(node.input), live(node.blocksize), mode=live(node.mode)))
