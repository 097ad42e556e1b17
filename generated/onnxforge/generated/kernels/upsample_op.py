# Generated from specs/resampling/Upsample.yaml. Do not edit.
"""The torch kernel of Upsample."""

from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.resizing import interpolated_integers, resize
from ..library.rules.resizing import interpolation_options, written_scales
from ..operators.upsample_op import UpsampleRules


def Upsample(
    X: Any,
    scales: Any | None = None,
    *,
    mode: str | None = None,
    height_scale: float | None = None,
    width_scale: float | None = None,
    opset: int = 10,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            UpsampleRules,
            {
                "X": X,
                "scales": scales,
                "mode": mode,
                "height_scale": height_scale,
                "width_scale": width_scale,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[UpsampleRules]) -> Any:
    node = call.rules
    live = call.live
    if interpolation_options(
        node.X,
        (1.0, 1.0, node.height_scale, node.width_scale) if node.opset < 7 else node.scales,
        None,
        node.mode.removeprefix("bi"),
        "asymmetric",
        "outward",
    ):
        return call.finish(
            F.interpolate(
                live(node.X),
                **live(
                    interpolation_options(
                        node.X,
                        (1.0, 1.0, node.height_scale, node.width_scale)
                        if node.opset < 7
                        else node.scales,
                        None,
                        node.mode.removeprefix("bi"),
                        "asymmetric",
                        "outward",
                    )
                ),
            )
        )
    if node.X.is_integer and node.mode != "nearest":
        return call.finish(
            interpolated_integers(
                resize(
                    live(node.X).to(live(node.find_output("Y").dtype)).double(),
                    live(
                        written_scales(
                            (1.0, 1.0, node.height_scale, node.width_scale)
                            if node.opset < 7
                            else node.scales
                        )
                    ),
                    mode=live(node.mode.removeprefix("bi")),
                    coordinates="asymmetric",
                ),
                live(node.find_output("Y").dtype),
            )
        )
    return call.finish(
        resize(
            live(node.X),
            live(
                written_scales(
                    (1.0, 1.0, node.height_scale, node.width_scale)
                    if node.opset < 7
                    else node.scales
                )
            ),
            mode=live(node.mode.removeprefix("bi")),
            coordinates="asymmetric",
            rounding="outward",
        )
    )
