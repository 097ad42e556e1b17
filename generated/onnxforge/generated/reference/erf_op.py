# Generated from specs/elementwise/Erf.yaml. Do not edit.
"""The NumPy reference of Erf."""

from typing import Any

from ..library.reference.functions import erf


def Erf(*, input: Any, opset: Any, output_count: Any) -> Any:
    return erf(input)
