# Generated from specs/indexing/Tile.yaml. Do not edit.
"""The torch kernel of Tile."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._tile_op import tile_axis
from ..operators.tile_op import TileRules


def Tile(
    input: Any,
    repeats: Any,
    axis: Any | None = None,
    *,
    opset: int = 13,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TileRules, {"input": input, "repeats": repeats, "axis": axis}, opset, output_count
        )
    )


def _run(call: KernelCall[TileRules]) -> Any:
    node = call.rules
    live = call.live
    if node.opset < 6:
        return call.finish(tile_axis(live(node.input), live(node.repeats), live(node.axis)))
    if len(node.repeats) > 0:
        return call.finish(live(node.input).repeat(*live(node.repeats)))
    return call.finish(live(node.input).repeat(live(node.repeats)))
