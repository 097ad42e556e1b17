# Generated from specs/elementwise/Mod.yaml. Do not edit.
"""The NumPy reference of Mod."""

from typing import Any

import numpy as np


def Mod(*, A: Any, B: Any, fmod: Any, opset: Any, output_count: Any) -> Any:
    return np.fmod(A, B) if fmod else np.mod(A, B)
