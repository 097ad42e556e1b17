# Generated from specs/random/RandomNormal.yaml. Do not edit.
"""The NumPy reference of RandomNormal."""

from typing import Any

from ..library.reference.sampling import random_state


def RandomNormal(
    *, dtype: Any, mean: Any, scale: Any, seed: Any, shape: Any, opset: Any, output_count: Any
) -> Any:
    return random_state(seed).normal(mean, scale, shape)
