# Generated from specs/signal/MelWeightMatrix.yaml. Do not edit.
from ..library.reference.spectral import mel_triangles


def MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz, **_):
    return mel_triangles(num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz)
