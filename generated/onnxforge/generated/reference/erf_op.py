# Generated from specs/elementwise/Erf.yaml. Do not edit.
from ..library.reference.functions import erf


def Erf(input, **_):
    return erf(input)
