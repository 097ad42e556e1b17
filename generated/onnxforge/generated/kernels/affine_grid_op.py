# Generated from specs/resampling/AffineGrid.yaml. Do not edit.
"""The torch kernel of AffineGrid."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.interpolation import affine_grid
from ..operators.affine_grid_op import AffineGridRules


def AffineGrid(
    theta: Any,
    size: Any,
    *,
    align_corners: int | None = None,
    opset: int = 20,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            AffineGridRules,
            {"theta": theta, "size": size, "align_corners": align_corners},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[AffineGridRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.size[0] > 0
        and node.size[1] > 0
        and all((count > node.align_corners for count in node.size[2:]))
    ):
        return call.finish(
            F.affine_grid(
                live(node.theta), live(node.size), align_corners=live(bool(node.align_corners))
            )
        )
    return call.finish(
        affine_grid(live(node.theta), live(node.size), align_corners=live(bool(node.align_corners)))
    )
