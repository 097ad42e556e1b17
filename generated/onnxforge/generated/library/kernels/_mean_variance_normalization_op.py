# Generated from specs/normalization/MeanVarianceNormalization.yaml. Do not edit.

from collections.abc import Sequence

import torch
from torch import Tensor


def standardize(x: Tensor, dims: Sequence[int] | None, eps: float) -> Tensor:
    deviation, mean = torch.std_mean(x, list(dims) if dims else None, correction=0, keepdim=True)
    return (x - mean) / (deviation + eps)
