# Generated from specs/window/Pad.yaml by `onnxforge generate`. Do not edit.

from typing import Any

import numpy as np

from onnxforge.core.types import Array


def padded_array(x: Array, pads: Any, fill: Any, axes: Any, mode: Any) -> Array:
    widths = np.zeros((x.ndim, 2), np.int64)
    widths[list(axes or range(x.ndim))] = np.reshape(pads, (2, -1)).T

    def cropped(array: Array) -> Array:
        cuts = zip(np.maximum(-widths, 0), array.shape, strict=True)
        return array[(..., *(slice(first, size - last) for (first, last), size in cuts))]

    if mode != "constant":
        return np.pad(cropped(x), np.maximum(widths, 0), mode)
    grown = np.zeros(x.shape + np.maximum(widths, 0).sum(1), x.dtype)
    grown[...] = ("" if x.dtype == object else 0) if fill is None else np.reshape(fill, ())
    starts = np.maximum(widths[:, 0], 0)
    grown[(..., *map(slice, starts, starts + x.shape))] = x
    return cropped(grown)
