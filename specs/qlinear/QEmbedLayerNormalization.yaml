op: QEmbedLayerNormalization
domain: com.microsoft
versions: [1]
inputs:
  input_ids: int32
  segment_ids: {type: int32, optional: true}
  word_embedding_quant: T2
  position_embedding_quant: T2
  segment_embedding: {type: T2, optional: true}
  gamma_quant: T2
  beta_quant: T2
  mask: {type: int32, optional: true}
  word_embedding_scale: {type: float, scale: true}
  position_embedding_scale: {type: float, scale: true}
  segment_embedding_scale: {type: float, optional: true, scale: true}
  gamma_scale: {type: float, scale: true}
  beta_scale: {type: float, scale: true}
  word_embedding_zero_point: T2
  position_embedding_zero_point: T2
  segment_embedding_zero_point: {type: T2, optional: true}
  gamma_zero_point: T2
  beta_zero_point: T2
outputs: {layernorm_out: float, mask_index_out: int32}
types: {T2: [int8, uint8]}
attributes:
  epsilon: {type: float, default: 1e-12}
let:
  words: (word_embedding_quant, word_embedding_scale, word_embedding_zero_point)
  positions: (position_embedding_quant, position_embedding_scale, position_embedding_zero_point)
  segments: (segment_embedding, segment_embedding_scale, segment_embedding_zero_point)
  gammas: (gamma_quant, gamma_scale, gamma_zero_point)
  betas: (beta_quant, beta_scale, beta_zero_point)
  total: >-
    as_floats(*words)[input_ids] + as_floats(*positions)[np.arange(input_ids.shape[1])]
    + (0 if segment_ids is None else as_floats(*segments)[segment_ids])
requires:
  input_ids: require_rank(input_ids, 2)
  word_embedding_quant: require_rank(word_embedding_quant, 2)
  position_embedding_quant: require_shape(position_embedding_quant, (None, word_embedding_quant.shape[1]))
  segment_ids: require_shape(segment_ids, input_ids.shape)
  mask: require_shape(mask, input_ids.shape)
refuse:
  - when: len({each is None for each in (segment_ids, *segments)}) > 1
    because: it has only some of the inputs for segments
expand:
  - into: >-
      (op.LayerNorm(plus(op, looked_up(op, input_ids, *words), looked_up(op, places(op, input_ids), *positions),
      segment_ids and looked_up(op, segment_ids, *segments)), op.DequantizeLinear(*gammas),
      op.DequantizeLinear(*betas), epsilon=epsilon), token_counts(op, input_ids, mask))
numpy: >-
  (normalized_last_axis(total, as_floats(*gammas), as_floats(*betas), epsilon, centered=True)[0],
  np.zeros(len(input_ids)) if mask is None else np.sum(mask == 1, 1))
fuzz:
  input_ids: tensor([size(1), size(1)], dtype="int32", low=0, high=5)
  _width: integer(2, 5)
  word_embedding_quant: random_codes([6, _width])
  position_embedding_quant: random_codes([max(ids.shape[1] for ids in input_ids.data) + 2, _width])
  segment_ids: tensor(input_ids.shape, dtype="int32", low=0, high=1) if chance() else None
  segment_embedding: random_codes([2, _width]) if segment_ids else None
  gamma_quant: random_codes([_width])
  beta_quant: random_codes([_width])
  mask: tensor(input_ids.shape, dtype="int32", low=0, high=1) if chance() else None
  word_embedding_scale: random_scale([], 0.01)
  position_embedding_scale: random_scale([], 0.01)
  segment_embedding_scale: random_scale([], 0.01) if segment_ids else None
  gamma_scale: random_scale([], 0.01)
  beta_scale: random_scale([], 0.01)
  word_embedding_zero_point: random_zero_point()
  position_embedding_zero_point: random_zero_point()
  segment_embedding_zero_point: random_zero_point() if segment_ids else None
  gamma_zero_point: random_zero_point()
  beta_zero_point: random_zero_point()
  epsilon: choice(1e-5, 1e-3)
helpers:
  converting: |
    def looked_up(op: Any, ids: Value, table: Value, scale: Value, zero_point: Value) -> Value:
        return op.DequantizeLinear(op.Gather(table, ids), scale, zero_point)

    def as_floats(codes: Array, scale: Array, zero_point: Array) -> Array:
        return (codes.astype(scale.dtype) - zero_point.item()) * scale.reshape(())
