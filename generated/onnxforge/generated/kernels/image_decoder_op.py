# Generated from specs/image/ImageDecoder.yaml. Do not edit.
"""The torch kernel of ImageDecoder."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.image import decode_image
from ..operators.image_decoder_op import ImageDecoderRules


def ImageDecoder(
    encoded_stream: Any,
    *,
    pixel_format: str | None = None,
    opset: int = 20,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ImageDecoderRules,
            {"encoded_stream": encoded_stream, "pixel_format": pixel_format},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ImageDecoderRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        decode_image(live(node.encoded_stream), pixel_format=live(node.pixel_format))
    )
