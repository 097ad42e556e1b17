# Generated from specs/normalization/MeanVarianceNormalization.yaml. Do not edit.
from ..library.reference._mean_variance_normalization_op import centered


def MeanVarianceNormalization(X, across_channels, normalize_variance, axes, epsilon, **_):
    return centered(
        X, (0, 1, 2, 3) if across_channels else tuple(axes or ()),
        epsilon if normalize_variance else None,
    )
