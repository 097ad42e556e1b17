# Generated from specs/random/RandomUniformLike.yaml. Do not edit.
"""The NumPy reference of RandomUniformLike."""

from typing import Any

from ..library.reference.sampling import random_state


def RandomUniformLike(
    *, input: Any, dtype: Any, high: Any, low: Any, seed: Any, opset: Any, output_count: Any
) -> Any:
    return random_state(seed).uniform(low, high, input.shape)
