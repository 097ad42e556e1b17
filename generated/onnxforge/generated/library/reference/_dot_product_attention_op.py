# Generated from specs/fused/DotProductAttention.yaml. Do not edit.

from typing import Any

import numpy as np

from onnxforge.core.types import Array

from .functions import softmax


def attend(query: Array, key: Array, value: Array, mask: Any, scale: Any, nan_rows: int) -> Array:
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    scores = query @ key.swapaxes(-1, -2) * scale + (0 if mask is None else mask)
    hidden = np.isneginf(scores).all(-1, keepdims=True) & (not nan_rows)
    return np.where(hidden, 0, softmax(scores, -1)) @ value
