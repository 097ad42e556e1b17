# Generated from specs/attention/RelativePositionBias.yaml. Do not edit.
import math
import torch
from torch import Tensor


def relative_position_bias(
    table: Tensor, queries: int, keys: int, max_distance: int, bidirectional: bool = False
) -> Tensor:
    """Near keys have a bucket each, and the other buckets widen up to `max_distance`."""
    buckets, heads = table.shape
    count = buckets // 2 if bidirectional else buckets
    exact, shared = count // 2, count - count // 2
    widening = (exact * (max_distance / exact) ** (step / shared) for step in range(shared))
    starts = [*range(1, exact), *(math.ceil(start - 1e-9) for start in widening)]
    own = torch.arange(queries, device=table.device)
    ahead = torch.arange(keys, device=table.device) - own[:, None]
    distance = ahead.abs() if bidirectional else -ahead
    bucket = torch.bucketize(distance, ahead.new_tensor(starts), right=True)
    if bidirectional:
        bucket = bucket + count * (ahead > 0)
    return table.reshape(1, heads, buckets)[:, :, bucket]
