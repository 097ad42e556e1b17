# Generated from specs/shape/Transpose.yaml by `onnxforge generate`. Do not edit.

from collections.abc import Sequence


def swapped_axes(order: Sequence[int]) -> tuple[int, ...]:
    return tuple(axis for axis, source in enumerate(order) if axis != source)
