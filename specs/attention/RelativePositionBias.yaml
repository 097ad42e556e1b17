# T5's bias of the scores. onnxruntime has it only for CUDA, which reads the table column by column.
op: RelativePositionBias
domain: com.microsoft
versions: [1]
inputs:
  bias_table: T
  query_length: {type: int64, as: int}
  key_length: {type: int64, as: int}
outputs: {output: T}
types: {T: [float, float16]}
attributes:
  is_bidirectional: {type: int, default: 0}
  max_distance: {type: int, required: true}
let:
  exact_distances: bias_table.shape[0] // (4 if is_bidirectional else 2)
requires:
  bias_table: ["require_rank(bias_table, 2)", exact_distances > 0]
  query_length: query_length >= 0
  key_length: key_length >= 0
  max_distance: max_distance > exact_distances
shape: (1, bias_table.shape[1], query_length, key_length)
exact: true
torch: >-
  relative_position_bias(bias_table, query_length, key_length, max_distance,
  bidirectional=bool(is_bidirectional))
numpy: biases_by_distance(bias_table, query_length, key_length, max_distance, is_bidirectional)
fuzz:
  is_bidirectional: choice(0, 1)
  bias_table: new_weight([integer(4, 12), integer(1, 3)])
  max_distance: integer(7, 16)
  query_length: size(0, 20)
  key_length: query_length
helpers:
  converting: |
    def biases_by_distance(table: Array, queries: int, keys: int, farthest: int, both_ways: int) -> Array:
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
  model: |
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
