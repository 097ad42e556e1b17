# Generated from specs/resampling/GridSample.yaml. Do not edit.
from ..library.reference.interpolation import sampled_grid


def GridSample(X, grid, align_corners, mode, padding_mode, **_):
    return sampled_grid(X, grid, mode.removeprefix("bi"), padding_mode, align_corners)
