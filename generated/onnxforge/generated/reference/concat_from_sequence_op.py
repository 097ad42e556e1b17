# Generated from specs/sequence/ConcatFromSequence.yaml. Do not edit.
"""The NumPy reference of ConcatFromSequence."""

from typing import Any

import numpy as np


def ConcatFromSequence(
    *, input_sequence: Any, axis: Any, new_axis: Any, opset: Any, output_count: Any
) -> Any:
    return (np.stack if new_axis else np.concatenate)(input_sequence, axis)
