# Generated from specs/random/RandomUniform.yaml. Do not edit.
"""The NumPy reference of RandomUniform."""

from typing import Any

from ..library.reference.sampling import random_state


def RandomUniform(
    *, dtype: Any, high: Any, low: Any, seed: Any, shape: Any, opset: Any, output_count: Any
) -> Any:
    return random_state(seed).uniform(low, high, shape)
