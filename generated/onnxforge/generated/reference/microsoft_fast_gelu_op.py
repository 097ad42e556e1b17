# Generated from specs/microsoft/FastGelu.yaml. Do not edit.
from ..library.reference.functions import gelu


def FastGelu(X, bias, **_):
    return gelu(X if bias is None else X + bias, approximate=True)
