# Generated from specs/normalization/LRN.yaml. Do not edit.
"""The NumPy reference of LRN."""

from typing import Any

from ..library.reference._lrn_op import neighboring_squares


def LRN(
    *, X: Any, alpha: Any, beta: Any, bias: Any, size: Any, opset: Any, output_count: Any
) -> Any:
    return X / (bias + alpha / size * neighboring_squares(X, size)) ** beta
