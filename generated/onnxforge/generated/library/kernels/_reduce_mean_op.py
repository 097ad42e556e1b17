# Generated from specs/reduction/ReduceMean.yaml by `onnxforge generate`. Do not edit.

import math
from collections.abc import Sequence

from torch import Tensor


def reduce_mean(x: Tensor, axes: Sequence[int] | None, keepdim: bool, noop: bool) -> Tensor:
    if not axes and noop:
        return x
    dims = list(axes or range(x.ndim))
    if x.is_floating_point():
        return x.mean(dims, keepdim)
    count = math.prod(x.shape[axis] for axis in dims)
    return x.long().sum(dims, keepdim).div(count, rounding_mode="trunc").to(x.dtype)
