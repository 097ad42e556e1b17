# Generated from specs/activation/SwiGLU.yaml. Do not edit.
from ..library.reference.functions import sigmoid


def SwiGLU(A, B, alpha, **_):
    return A * sigmoid(alpha * A) * B
