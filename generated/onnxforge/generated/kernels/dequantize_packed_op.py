# Generated from specs/quantization/DequantizePacked.yaml. Do not edit.
"""The torch kernel of DequantizePacked."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.gguf import decode_gguf
from ..library.rules.gguf import gguf_block, gguf_codebook
from ..operators.dequantize_packed_op import DequantizePackedRules


def DequantizePacked(
    x: Any,
    *,
    format: str | None = None,
    output_dtype: int | None = None,
    shape: Sequence[int] | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DequantizePackedRules,
            {"x": x, "format": format, "output_dtype": output_dtype, "shape": shape},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DequantizePackedRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        decode_gguf(
            live(node.x),
            live(node.format.removeprefix("gguf:")),
            live(gguf_block(node.format.removeprefix("gguf:"))[1]),
            live(node.shape),
            codebook=live(gguf_codebook(node.format.removeprefix("gguf:"))),
        )
        if node.find_output("y").dtype == "float"
        else decode_gguf(
            live(node.x),
            live(node.format.removeprefix("gguf:")),
            live(gguf_block(node.format.removeprefix("gguf:"))[1]),
            live(node.shape),
            codebook=live(gguf_codebook(node.format.removeprefix("gguf:"))),
        ).to(live(node.find_output("y").dtype))
    )
