# Generated from specs/qlinear/GatherBlockQuantized.yaml. Do not edit.
"""The torch kernel of GatherBlockQuantized."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.blocks import gather_blocks
from ..library.rules.blocks import paired_nibbles
from ..library.rules.operands import are_private, are_stored
from ..library.rules.shapes import is_last_axis
from ..operators.microsoft_gather_block_quantized_op import MicrosoftGatherBlockQuantizedRules


def GatherBlockQuantized(
    data: Any,
    indices: Any,
    scales: Any,
    zero_points: Any | None = None,
    *,
    bits: int | None = None,
    block_size: int | None = None,
    gather_axis: int | None = None,
    quantize_axis: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftGatherBlockQuantizedRules,
            {
                "data": data,
                "indices": indices,
                "scales": scales,
                "zero_points": zero_points,
                "bits": bits,
                "block_size": block_size,
                "gather_axis": gather_axis,
                "quantize_axis": quantize_axis,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftGatherBlockQuantizedRules]) -> Any:
    node = call.rules
    live = call.live
    if node.data.dtype == "uint8":
        return call.finish(
            gather_blocks(
                live(node.data),
                live(node.indices),
                live(node.scales),
                **live(
                    dict(
                        block_size=node.block_size,
                        gather_axis=node.gather_axis,
                        quantize_axis=node.quantize_axis,
                    )
                ),
                zero_points=live(node.zero_points),
                bits=live(node.bits),
                center=live(2 ** (node.bits - 1)),
            )
        )
    if (
        node.data.is_integer
        and are_stored(node.data, node.zero_points)
        and are_private(node.data)
        and (node.data.shape[-1] % 2 == 0)
        and (not is_last_axis(node.gather_axis, node.data))
    ):
        return call.finish(
            gather_blocks(
                live(paired_nibbles(node.data)),
                live(node.indices),
                live(node.scales),
                **live(
                    dict(
                        block_size=node.block_size,
                        gather_axis=node.gather_axis,
                        quantize_axis=node.quantize_axis,
                    )
                ),
                zero_points=live(paired_nibbles(node.zero_points)),
                bits=4,
                center=live(-node.data.dtype.limits[0]),
            )
        )
    return call.finish(
        gather_blocks(
            live(node.data),
            live(node.indices),
            live(node.scales),
            **live(
                dict(
                    block_size=node.block_size,
                    gather_axis=node.gather_axis,
                    quantize_axis=node.quantize_axis,
                )
            ),
            zero_points=live(node.zero_points),
        )
    )
