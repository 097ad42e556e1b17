# Generated from specs/sequence/OptionalHasElement.yaml. Do not edit.
"""The NumPy reference of OptionalHasElement."""

from typing import Any

import numpy as np


def OptionalHasElement(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.array(input is not None)
