# Generated from specs/fused/Index.yaml. Do not edit.
import torch
from collections.abc import Sequence
from torch import Tensor


def subscript(x: Tensor, indices: Sequence[Tensor]) -> Tensor:
    """`x[*indices]`. Torch would read an index without axes as a number, which no trace follows."""
    return x[tuple(index[None] for index in torch.broadcast_tensors(*indices))][0]
