# Generated from specs/signal/BlackmanWindow.yaml. Do not edit.
from ..library.reference.spectral import sum_of_cosines


def BlackmanWindow(size, periodic, **_):
    return sum_of_cosines(size, (0.42, -0.5, 0.08), periodic)
