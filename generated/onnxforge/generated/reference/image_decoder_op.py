# Generated from specs/image/ImageDecoder.yaml. Do not edit.
"""The NumPy reference of ImageDecoder."""

from typing import Any

from ..library.reference._image_decoder_op import opened_image


def ImageDecoder(*, encoded_stream: Any, pixel_format: Any, opset: Any, output_count: Any) -> Any:
    return opened_image(encoded_stream, pixel_format)
