# Generated from specs/signal/HannWindow.yaml. Do not edit.
from ..library.reference.spectral import sum_of_cosines


def HannWindow(size, periodic, **_):
    return sum_of_cosines(size, (0.5, -0.5), periodic)
