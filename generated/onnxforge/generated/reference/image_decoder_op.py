# Generated from specs/image/ImageDecoder.yaml. Do not edit.
from ..library.reference._image_decoder_op import opened_image


def ImageDecoder(encoded_stream, pixel_format, **_):
    return opened_image(encoded_stream, pixel_format)
