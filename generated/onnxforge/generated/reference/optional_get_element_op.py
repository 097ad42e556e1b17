# Generated from specs/sequence/OptionalGetElement.yaml. Do not edit.
from ..library.reference._optional_get_element_op import element_of


def OptionalGetElement(input, **_):
    return element_of(input)
