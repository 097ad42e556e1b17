# Generated from specs/quantization/Pack.yaml. Do not edit.
"""The torch kernel of Pack."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.packing import pack_codes
from ..library.rules.packing import code_grouping
from ..operators.pack_op import PackRules


def Pack(
    X: Any,
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    output_type: int | None = None,
    radix: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            PackRules,
            {
                "X": X,
                "axis": axis,
                "bits": bits,
                "group_size": group_size,
                "output_type": output_type,
                "radix": radix,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[PackRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        pack_codes(
            live(node.X),
            radix=live(code_grouping(node.bits, node.radix, node.group_size)[0]),
            group_size=live(code_grouping(node.bits, node.radix, node.group_size)[1]),
            axis=live(node.axis),
            dtype=live(node.find_output("Y").dtype),
        )
    )
