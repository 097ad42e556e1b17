# Generated from specs/signal/HammingWindow.yaml. Do not edit.
from ..library.reference.spectral import sum_of_cosines


def HammingWindow(size, alpha, beta, periodic, opset, **_):
    return sum_of_cosines(size, (alpha, -beta) if opset >= 29 else (25 / 46, -21 / 46), periodic)
