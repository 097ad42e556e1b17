# Generated from specs/signal/STFT.yaml. Do not edit.
from ..library.reference.spectral import framed_transform


def STFT(signal, frame_step, window, frame_length, onesided, **_):
    return framed_transform(signal, frame_step, window, frame_length, onesided)
