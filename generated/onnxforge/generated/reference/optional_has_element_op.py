# Generated from specs/sequence/OptionalHasElement.yaml. Do not edit.
import numpy as np


def OptionalHasElement(input, **_):
    return np.array(input is not None)
