# Generated from specs/shape/Shape.yaml. Do not edit.
"""The torch kernel of Shape."""

from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..operators.shape_op import ShapeRules


def Shape(
    data: Any,
    *,
    end: int | None = None,
    start: int | None = None,
    opset: int = 25,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(ShapeRules, {"data": data, "end": end, "start": start}, opset, output_count)
    )


def _run(call: KernelCall[ShapeRules]) -> Any:
    node = call.rules
    live = call.live
    if node.start == 0 and node.end is None:
        return call.finish(
            torch.tensor(live(node.data).shape, dtype=torch.int64, device=call.device)
        )
    return call.finish(
        torch.tensor(
            live(node.data).shape[live(node.start) : live(node.end)],
            dtype=torch.int64,
            device=call.device,
        )
    )
