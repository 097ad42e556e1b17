# Generated from specs/shape/Constant.yaml. Do not edit.

from typing import Any

import numpy as np

from onnxforge.core.types import Array

object_type = "O"


def first_given(*options: tuple[Any, str | None]) -> Array:
    return next(np.asarray(value, dtype) for value, dtype in options if value is not None)
