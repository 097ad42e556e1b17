op: LayerNormalization
versions: [17]
inputs: {X: T, Scale: T, B: {type: T, optional: true}}
outputs: {Y: T, Mean: {type: U, optional: true}, InvStdDev: {type: U, optional: true}}
types: {T: [floats], U: [float, bfloat16]}
attributes:
  axis: {type: int, default: -1}
  epsilon: {type: float, default: 1e-05}
  stash_type: {type: int, default: 1}
# Whatever `stash_type` says, the statistics are computed in at least float, as in onnxruntime.
let:
  first: normalized_axis(axis, X.rank)
  statistics: (*X.shape[:first], *[1] * (X.rank - first))
  count: -axis if axis < 0 else X.rank - axis
  parts: standardized(X, tuple(range(axis % X.ndim, X.ndim)), epsilon)
shape: {Y: X.shape, Mean: statistics, InvStdDev: statistics}
dtype: {Mean: dtype_of(stash_type), InvStdDev: dtype_of(stash_type)}
expand:
  - when: output_count == 1 and covers_last_axes(X, count, Scale, B)
    into: op.LayerNorm(X, Scale, B, axis=-count, epsilon=epsilon)
torch: layer_norm(X, Scale, B, axis, epsilon, stash=dtype_of(stash_type))
numpy: (parts[0] * Scale + (0 if B is None else B), *parts[1:])
fuzz:
  X: tensor(min_rank=1, min_size=1)
  axis: choice(-1, axis_of(X))
  _sizes: X.shape[axis:] if chance(0.7) else broadcastable(X.shape, grow=False)
  Scale: new_weight(_sizes)
  B: new_weight(_sizes) if chance() else None
  epsilon: choice(1e-5, 1e-3)
  stash_type: choice(1, 1, 1, 16)
  output_count: choice(1, 1, 2, 3)
