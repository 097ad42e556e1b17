# softmax(query @ key.T * scale + mask) @ value, with every operand broadcast as in those operators.
# A row whose mask is minus infinity throughout gives zeros, or NaN if `nan_rows` is set.
op: DotProductAttention
domain: onnxforge
versions: [1]
inputs: {query: T, key: T, value: T, mask: {type: T, optional: true}}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  scale: {type: float}  # 1 / sqrt(depth) if it is left out
  nan_rows: {type: int, default: 0}
let:
  scores: (*broadcast_shapes(query.shape[:-2], key.shape[:-2]), query.shape[-2], key.shape[-2])
  # Here torch would reject a mask that is larger than the scores.
  is_direct: >-
    same(query.shape[:-2], key.shape[:-2]) and same(key.shape[:-1], value.shape[:-1])
    and (mask is None or (mask.rank > 1 and broadcasts_to(mask.shape, scores)))
  masked: scores if mask is None or is_direct else broadcast_shapes(scores, mask.shape)
  attended: F.scaled_dot_product_attention(query, key, value, attn_mask=mask, scale=scale)
shape: product_shape(masked, value.shape)
torch:
  - when: is_direct
    emit: nan_in_hidden_rows(attended, mask) if nan_rows and mask is not None else attended
  - emit: attention(query, key, value, mask, scale=scale, nan_rows=bool(nan_rows))
numpy: attend(query, key, value, mask, scale, nan_rows)
fuzz:
  query: tensor(min_rank=2, min_size=1, low=-3, high=3)
  _batch: broadcastable(query.shape[:-2], grow=False)
  key: tensor([*_batch, size(1), query.shape[-1]], low=-3, high=3)
  value: tensor([*key.shape[:-1], None])
  mask: >-
    tensor(broadcastable([*query.shape[:-1], key.shape[-2]], grow=False), high=3, special=True)
    if chance() else None
  scale: maybe(number(0.1, 1))
  nan_rows: choice(0, 1)
helpers: |
  def nan_in_hidden_rows(x: Tensor, mask: Tensor) -> Tensor:
      """The softmax of a row of minus infinities is NaN, where torch's attention gives zeros."""
      return x.masked_fill(mask.isneginf().all(-1, keepdim=True), math.nan)

  def attention(
      query: Tensor,
      key: Tensor,
      value: Tensor,
      mask: Tensor | None,
      scale: float | None = None,
      nan_rows: bool = False,
  ) -> Tensor:
      """`F.scaled_dot_product_attention`, for operands that may broadcast one another."""
      shapes = [(*query.shape[:-1], 1), (*key.shape[:-2], 1, key.shape[-2]), (*value.shape[:-2], 1, 1)]
      *batch, rows, columns = torch.broadcast_shapes(*shapes, () if mask is None else mask.shape)
      x = F.scaled_dot_product_attention(
          query.expand(*batch, rows, -1),
          key.expand(*batch, columns, -1),
          value.expand(*batch, columns, -1),
          attn_mask=None if mask is None else mask.expand(*batch, rows, columns),
          scale=scale,
      )
      return nan_in_hidden_rows(x, mask) if nan_rows and mask is not None and columns else x

  def attend(query: Array, key: Array, value: Array, mask: Any, scale: Any, nan_rows: int) -> Array:
      scale = query.shape[-1] ** -0.5 if scale is None else scale
      scores = query @ key.swapaxes(-1, -2) * scale + (0 if mask is None else mask)
      hidden = np.isneginf(scores).all(-1, keepdims=True) & (not nan_rows)
      return np.where(hidden, 0, softmax(scores, -1)) @ value
