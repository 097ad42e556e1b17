# Generated from specs/resampling/Resize.yaml. Do not edit.
"""The torch kernel of Resize."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.resizing import interpolated_integers, resize
from ..library.rules.resizing import interpolation_options, written_scales
from ..operators.resize_op import ResizeRules


def Resize(
    X: Any,
    roi: Any | None = None,
    scales: Any | None = None,
    sizes: Any | None = None,
    *,
    antialias: int | None = None,
    axes: Sequence[int] | None = None,
    coordinate_transformation_mode: str | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
    keep_aspect_ratio_policy: str | None = None,
    mode: str | None = None,
    nearest_mode: str | None = None,
    opset: int = 19,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ResizeRules,
            {
                "X": X,
                "roi": roi,
                "scales": scales,
                "sizes": sizes,
                "antialias": antialias,
                "axes": axes,
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "cubic_coeff_a": cubic_coeff_a,
                "exclude_outside": exclude_outside,
                "extrapolation_value": extrapolation_value,
                "keep_aspect_ratio_policy": keep_aspect_ratio_policy,
                "mode": mode,
                "nearest_mode": nearest_mode,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ResizeRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.keep_aspect_ratio_policy == "stretch"
        and (not node.antialias)
        and (node.mode != "cubic" or (node.cubic_coeff_a == -0.75 and (not node.exclude_outside)))
        and interpolation_options(
            node.X,
            node.scales,
            node.sizes,
            node.mode,
            node.coordinate_transformation_mode if node.opset >= 11 else "asymmetric",
            node.nearest_mode if node.opset >= 11 else "outward",
            node.axes,
        )
    ):
        return call.finish(
            F.interpolate(
                live(node.X),
                **live(
                    interpolation_options(
                        node.X,
                        node.scales,
                        node.sizes,
                        node.mode,
                        node.coordinate_transformation_mode if node.opset >= 11 else "asymmetric",
                        node.nearest_mode if node.opset >= 11 else "outward",
                        node.axes,
                    )
                ),
            )
        )
    if node.X.is_integer and node.mode != "nearest":
        return call.finish(
            interpolated_integers(
                resize(
                    live(node.X).to(live(node.find_output("Y").dtype)).double(),
                    **live(
                        dict(
                            scales=written_scales(node.scales),
                            sizes=node.sizes,
                            axes=node.axes,
                            mode=node.mode,
                            coordinates=node.coordinate_transformation_mode
                            if node.opset >= 11
                            else "asymmetric",
                            rounding=(node.nearest_mode if node.opset >= 11 else "outward")
                            if node.mode == "nearest"
                            else "round_prefer_floor",
                            cubic=node.cubic_coeff_a,
                            antialias=bool(node.antialias),
                            exclude_outside=bool(node.exclude_outside),
                            aspect=node.keep_aspect_ratio_policy,
                            roi=node.roi
                            if (
                                node.coordinate_transformation_mode
                                if node.opset >= 11
                                else "asymmetric"
                            )
                            == "tf_crop_and_resize"
                            else None,
                            fill=node.extrapolation_value,
                        )
                    ),
                ),
                live(node.find_output("Y").dtype),
                truncate=live(node.mode == "linear" and (not node.antialias)),
            )
        )
    return call.finish(
        resize(
            live(node.X),
            **live(
                dict(
                    scales=written_scales(node.scales),
                    sizes=node.sizes,
                    axes=node.axes,
                    mode=node.mode,
                    coordinates=node.coordinate_transformation_mode
                    if node.opset >= 11
                    else "asymmetric",
                    rounding=(node.nearest_mode if node.opset >= 11 else "outward")
                    if node.mode == "nearest"
                    else "round_prefer_floor",
                    cubic=node.cubic_coeff_a,
                    antialias=bool(node.antialias),
                    exclude_outside=bool(node.exclude_outside),
                    aspect=node.keep_aspect_ratio_policy,
                    roi=node.roi
                    if (node.coordinate_transformation_mode if node.opset >= 11 else "asymmetric")
                    == "tf_crop_and_resize"
                    else None,
                    fill=node.extrapolation_value,
                )
            ),
        )
    )
