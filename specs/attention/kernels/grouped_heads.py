"""What GroupQueryAttention may do before it attends."""

import torch.nn.functional as F
from torch import Tensor


def normalize_heads(
    x: Tensor, weight: Tensor, eps: float, start: int = 0, end: int | None = None
) -> Tensor:
    """RMSNorm of the heads from `start` to `end`, which lie side by side."""
    depth = weight.shape[0]
    heads = x.unflatten(2, (x.shape[2] // depth, depth))
    normalized = F.rms_norm(heads[:, :, start:end], (depth,), weight, eps)
    return heads.slice_scatter(normalized, 2, start, end).flatten(2)
