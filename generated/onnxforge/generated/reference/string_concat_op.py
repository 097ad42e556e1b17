# Generated from specs/text/StringConcat.yaml. Do not edit.
"""The NumPy reference of StringConcat."""

from typing import Any

import numpy as np


def StringConcat(*, X: Any, Y: Any, opset: Any, output_count: Any) -> Any:
    return np.vectorize("{}{}".format, otypes="O")(X, Y)
