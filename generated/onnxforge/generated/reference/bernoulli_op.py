# Generated from specs/random/Bernoulli.yaml. Do not edit.
"""The NumPy reference of Bernoulli."""

from typing import Any

from ..library.reference.sampling import random_state


def Bernoulli(*, input: Any, dtype: Any, seed: Any, opset: Any, output_count: Any) -> Any:
    return random_state(seed).random_sample(input.shape) < input
