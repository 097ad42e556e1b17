# Generated from specs/resampling/GridSample.yaml. Do not edit.
"""The torch kernel of GridSample."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.interpolation import grid_sample
from ..library.kernels.resizing import interpolated_integers
from ..library.rules.shapes import has_rank
from ..operators.grid_sample_op import GridSampleRules


def GridSample(
    X: Any,
    grid: Any,
    *,
    align_corners: int | None = None,
    mode: str | None = None,
    padding_mode: str | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            GridSampleRules,
            {
                "X": X,
                "grid": grid,
                "align_corners": align_corners,
                "mode": mode,
                "padding_mode": padding_mode,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[GridSampleRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.X.is_float
        and node.X.dtype == node.grid.dtype
        and any(
            (
                has_rank(x)
                and (x.rank == 4 or (x.rank == 5 and node.mode.removeprefix("bi") != "cubic"))
                for x in (node.X, node.grid)
            )
        )
    ):
        return call.finish(
            F.grid_sample(
                live(node.X),
                live(node.grid),
                **live(
                    dict(
                        mode="nearest"
                        if node.mode.removeprefix("bi") == "nearest"
                        else "bi" + node.mode.removeprefix("bi"),
                        padding_mode=node.padding_mode,
                        align_corners=bool(node.align_corners),
                    )
                ),
            )
        )
    if node.mode.removeprefix("bi") != "nearest" and (node.X.is_integer or node.X.dtype == "bool"):
        return call.finish(
            interpolated_integers(
                grid_sample(
                    live(node.X).to(live(node.find_output("Y").dtype)).double(),
                    live(node.grid),
                    **live(
                        dict(
                            mode=node.mode.removeprefix("bi"),
                            padding=node.padding_mode,
                            align_corners=bool(node.align_corners),
                        )
                    ),
                ),
                live(node.find_output("Y").dtype),
            )
        )
    return call.finish(
        grid_sample(
            live(node.X),
            live(node.grid),
            **live(
                dict(
                    mode=node.mode.removeprefix("bi"),
                    padding=node.padding_mode,
                    align_corners=bool(node.align_corners),
                )
            ),
        )
    )
