# Generated from specs/random/RandomNormalLike.yaml. Do not edit.
"""The NumPy reference of RandomNormalLike."""

from typing import Any

from ..library.reference.sampling import random_state


def RandomNormalLike(
    *, input: Any, dtype: Any, mean: Any, scale: Any, seed: Any, opset: Any, output_count: Any
) -> Any:
    return random_state(seed).normal(mean, scale, input.shape)
