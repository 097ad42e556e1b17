# Generated from specs/indexing/CenterCropPad.yaml. Do not edit.
"""The torch kernel of CenterCropPad."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.rearranging import center_crop_pad
from ..operators.center_crop_pad_op import CenterCropPadRules


def CenterCropPad(
    input_data: Any,
    shape: Any,
    *,
    axes: Sequence[int] | None = None,
    opset: int = 18,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            CenterCropPadRules,
            {"input_data": input_data, "shape": shape, "axes": axes},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[CenterCropPadRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        center_crop_pad(live(node.input_data), live(node.shape), axes=live(node.axes))
    )
