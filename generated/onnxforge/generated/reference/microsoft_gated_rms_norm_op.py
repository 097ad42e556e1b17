# Generated from specs/microsoft/GatedRMSNorm.yaml. Do not edit.
from ..library.reference.functions import sigmoid
from ..library.reference.fusions import normalized_last_axis


def GatedRMSNorm(X, scale, gate, activation, epsilon, **_):
    return (
        normalized_last_axis(X.reshape(-1, len(scale)), scale, None, epsilon, centered=False)[
            0
        ].reshape(X.shape)
        * sigmoid(gate)
        * (1 if activation == "sigmoid" else gate)
    )
