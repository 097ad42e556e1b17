# Generated from specs/elementwise/Max.yaml. Do not edit.

from collections.abc import Sequence

import torch
from torch import Tensor


def maximum_of(tensors: Sequence[Tensor]) -> Tensor:
    return torch.stack(torch.broadcast_tensors(*tensors)).amax(0)
