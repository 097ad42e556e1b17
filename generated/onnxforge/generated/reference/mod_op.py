# Generated from specs/elementwise/Mod.yaml. Do not edit.
import numpy as np


def Mod(A, B, fmod, **_):
    return np.fmod(A, B) if fmod else np.mod(A, B)
