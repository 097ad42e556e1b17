# Generated from specs/attention/RelativePositionBias.yaml. Do not edit.
import math
import numpy as np
from onnxforge.core.types import Array


def biases_by_distance(
    table: Array, queries: int, keys: int, farthest: int, both_ways: int
) -> Array:
    count = len(table) // 2 if both_ways else len(table)
    exact = count // 2
    by_head = table.reshape(table.shape[::-1])
    result = np.empty((1, len(by_head), queries, keys), table.dtype)
    for query, key in np.ndindex(queries, keys):
        bucket = abs(query - key) if both_ways else max(query - key, 0)
        if bucket >= exact:
            share = math.log(bucket / exact) / math.log(farthest / exact)
            bucket = min(exact + int(share * (count - exact) + 1e-9), count - 1)
        result[0, :, query, key] = by_head[:, bucket + (count if both_ways and key > query else 0)]
    return result
