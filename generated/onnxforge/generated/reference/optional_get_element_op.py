# Generated from specs/sequence/OptionalGetElement.yaml. Do not edit.
"""The NumPy reference of OptionalGetElement."""

from typing import Any

from ..library.reference._optional_get_element_op import element_of


def OptionalGetElement(*, input: Any, opset: Any, output_count: Any) -> Any:
    return element_of(input)
