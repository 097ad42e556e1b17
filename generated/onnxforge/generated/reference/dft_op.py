# Generated from specs/signal/DFT.yaml. Do not edit.
from ..library.reference.spectral import fourier_transform


def DFT(input, dft_length, axis, inverse, onesided, **_):
    return fourier_transform(input, dft_length, -2 if axis is None else axis, inverse, onesided)
