# Generated from specs/shape/Transpose.yaml. Do not edit.
"""The torch kernel of Transpose."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules._transpose_op import swapped_axes
from ..operators.transpose_op import TransposeRules


def Transpose(
    data: Any,
    *,
    perm: Sequence[int] | None = None,
    opset: int = 25,
    output_count: int | None = None,
) -> Any:
    return _run(KernelCall(TransposeRules, {"data": data, "perm": perm}, opset, output_count))


def _run(call: KernelCall[TransposeRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        len(swapped_axes(tuple(range(node.data.rank))[::-1] if node.perm is None else node.perm))
        == 2
    ):
        return call.finish(
            live(node.data).transpose(
                *live(
                    swapped_axes(
                        tuple(range(node.data.rank))[::-1] if node.perm is None else node.perm
                    )
                )
            )
        )
    if node.perm:
        return call.finish(live(node.data).permute(*live(node.perm)))
    return call.finish(
        live(node.data).permute(*reversed(range(live(node.data).ndim)))
        if live(node.data).ndim
        else live(node.data)
    )
