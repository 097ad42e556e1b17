# Generated from specs/linear/Einsum.yaml. Do not edit.
import numpy as np


def Einsum(Inputs, equation, **_):
    return np.einsum(equation.replace(" ", ""), *Inputs, optimize=len(Inputs) > 1)
