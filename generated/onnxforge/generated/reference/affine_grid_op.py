# Generated from specs/resampling/AffineGrid.yaml. Do not edit.
from ..library.reference.interpolation import affine_points


def AffineGrid(theta, size, align_corners, **_):
    return affine_points(theta, size, align_corners)
