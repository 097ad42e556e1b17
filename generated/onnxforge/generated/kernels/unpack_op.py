# Generated from specs/quantization/Unpack.yaml. Do not edit.
"""The torch kernel of Unpack."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.packing import unpack_codes
from ..library.rules.packing import code_grouping
from ..operators.unpack_op import UnpackRules


def Unpack(
    X: Any,
    count: Any,
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    radix: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            UnpackRules,
            {
                "X": X,
                "count": count,
                "axis": axis,
                "bits": bits,
                "group_size": group_size,
                "radix": radix,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[UnpackRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        unpack_codes(
            live(node.X),
            live(node.count),
            radix=live(code_grouping(node.bits, node.radix, node.group_size)[0]),
            group_size=live(code_grouping(node.bits, node.radix, node.group_size)[1]),
            axis=live(node.axis),
        )
    )
