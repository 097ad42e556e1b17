# Generated from specs/window/Pad.yaml. Do not edit.
"""The torch kernel of Pad."""

from collections.abc import Sequence
from typing import Any

import torch.nn.functional as F

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.padding import pad_axes
from ..library.rules.operands import is_number, number_of
from ..library.rules.padding import crops_within, pad_sides, pads_like_an_image, torch_pads
from ..operators.pad_op import PadRules


def Pad(
    data: Any,
    pads: Any | None = None,
    constant_value: Any | None = None,
    axes: Any | None = None,
    *,
    mode: str | None = None,
    value: float | None = None,
    paddings: Sequence[int] | None = None,
    opset: int = 25,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            PadRules,
            {
                "data": data,
                "pads": pads,
                "constant_value": constant_value,
                "axes": axes,
                "mode": mode,
                "value": value,
                "paddings": paddings,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[PadRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        node.mode == "constant"
        and (node.constant_value is None or is_number(node.constant_value))
        and (
            str(node.value if node.opset < 11 else number_of(node.constant_value))
            in ("None", "0", "0.0")
        )
        and crops_within(
            node.data,
            pad_sides(node.data, node.paddings if node.opset < 2 else node.pads, node.axes),
        )
    ):
        return call.finish(
            F.pad(
                live(node.data),
                live(
                    torch_pads(
                        pad_sides(
                            node.data, node.paddings if node.opset < 2 else node.pads, node.axes
                        )
                    )
                ),
            )
        )
    if (
        node.mode == "constant"
        and (node.opset < 11 or is_number(node.constant_value))
        and (
            node.data.is_float
            or abs(node.value if node.opset < 11 else number_of(node.constant_value)) <= 2**53
        )
        and crops_within(
            node.data,
            pad_sides(node.data, node.paddings if node.opset < 2 else node.pads, node.axes),
        )
    ):
        return call.finish(
            F.pad(
                live(node.data),
                live(
                    torch_pads(
                        pad_sides(
                            node.data, node.paddings if node.opset < 2 else node.pads, node.axes
                        )
                    )
                ),
                value=live(node.value if node.opset < 11 else number_of(node.constant_value)),
            )
        )
    if node.mode != "constant" and pads_like_an_image(
        node.data,
        pad_sides(node.data, node.paddings if node.opset < 2 else node.pads, node.axes),
        node.mode,
    ):
        return call.finish(
            F.pad(
                live(node.data),
                live(
                    torch_pads(
                        pad_sides(
                            node.data, node.paddings if node.opset < 2 else node.pads, node.axes
                        ),
                        node.data.rank - 2,
                    )
                ),
                mode=live({"edge": "replicate", "wrap": "circular"}.get(node.mode, node.mode)),
            )
        )
    return call.finish(
        pad_axes(
            live(node.data),
            live(node.paddings if node.opset < 2 else node.pads),
            value=live(node.value or None) if node.opset < 11 else live(node.constant_value),
            axes=live(node.axes),
            mode=live(node.mode),
        )
    )
