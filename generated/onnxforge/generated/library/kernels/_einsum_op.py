# Generated from specs/linear/Einsum.yaml. Do not edit.

from collections.abc import Sequence

import torch
from torch import Tensor


def integer_einsum(equation: str, operands: Sequence[Tensor]) -> Tensor:
    """torch sums small integers as int64, and then cannot multiply them with the others."""
    return torch.einsum(equation, *(x.long() for x in operands)).to(operands[0].dtype)
