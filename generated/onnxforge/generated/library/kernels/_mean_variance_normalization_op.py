# Generated from specs/normalization/MeanVarianceNormalization.yaml. Do not edit.
import torch
from .reduction import dims_of
from collections.abc import Sequence
from torch import Tensor


def standardize(x: Tensor, dims: Sequence[int], eps: float, scaled: bool = True) -> Tensor:
    if not x.numel():
        return x
    present = dims_of(x, [dim for dim in dims if dim < x.ndim])
    if not scaled:  # The running mean of `std_mean` turns an infinity into NaN.
        return x - x.mean(present, keepdim=True)
    # Where x is constant, two gradients of 1 / eps cancel. A view sums them before any other.
    x = x.view_as(x)
    deviation, mean = torch.std_mean(x, present, correction=0, keepdim=True)
    return (x - mean) / (deviation + eps)
