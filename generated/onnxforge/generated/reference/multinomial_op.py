# Generated from specs/random/Multinomial.yaml. Do not edit.
"""The NumPy reference of Multinomial."""

from typing import Any

from ..library.reference.sampling import random_state


def Multinomial(
    *, input: Any, dtype: Any, sample_size: Any, seed: Any, opset: Any, output_count: Any
) -> Any:
    return (
        input[:, None] + random_state(seed).gumbel(size=(len(input), sample_size, input.shape[1]))
    ).argmax(2)
