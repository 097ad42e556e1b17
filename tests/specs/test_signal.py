"""Fourier transforms and windows."""

import numpy as np

from harness import assert_gives, single_node


def test_a_real_inverse_transform_drops_the_bins_beyond_half_its_length():
    spectrum = np.float32([[[3, 0], [0, 0], [50, 50]]])
    node = single_node("DFT", spectrum, 3, inverse=1, onesided=1)
    assert_gives(*node, np.ones((1, 3, 1), np.float32))


def test_an_integer_window_keeps_its_peak():
    assert_gives(*single_node("BlackmanWindow", 4, output_datatype=6), np.int32([0, 0, 1, 0]))


def test_the_hamming_window_changed_its_factors_at_opset_29():
    assert_gives(*single_node("HammingWindow", 2, opset=17), np.float32([4 / 46, 1]))
    assert_gives(*single_node("HammingWindow", 2, opset=29), np.float32([0.08, 1]))


def test_a_real_inverse_transform_pads_a_short_spectrum_with_zeros():
    node = single_node("DFT", np.float32([[[0, 0], [2, 0]]]), 4, inverse=1, onesided=1)
    assert_gives(*node, np.float32([[[1], [0], [-1], [0]]]))
