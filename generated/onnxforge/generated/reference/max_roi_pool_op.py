# Generated from specs/detection/MaxRoiPool.yaml. Do not edit.
from ..library.reference.detection import pooled_regions


def MaxRoiPool(X, rois, pooled_shape, spatial_scale, **_):
    return pooled_regions(X, rois, pooled_shape, spatial_scale)
