op: GroupNormalization
versions: [18, 21]
inputs: {X: T, scale: T, bias: T}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  epsilon: {type: float, default: 1e-05}
  num_groups: {type: int, required: true}
  stash_type: {type: int, default: 1, since: 21}
let:
  counts: (X.shape[1], num_groups, 1) if opset < 21 else X.shape[1:2]
requires:
  X: require_min_rank(X, 2)
  num_groups: require_multiple(X.shape[1], num_groups)
  scale: require_elements(scale, *counts)
  bias: require_elements(bias, *counts)
# Before opset 21, the weights are per group.
shape: X.shape
torch:
  - when: >-
      opset >= 21 and are_weights(scale, bias)
      and (scale.shape[0] > num_groups or has_several_places(X))
    module: nn.GroupNorm(num_groups, static(scale.shape[0]), eps=epsilon)
    state: {weight: scale, bias: bias}
    # torch's backward pass crashes on the CPU for channels that come last and need no gradient.
    emit: module(X.contiguous()) if static(may_have_channels_last(X)) else module(X)
  - when: opset >= 21 and are_weights(scale, bias)
    module: AnySizeGroupNorm(num_groups, static(scale.shape[0]), eps=epsilon)
    state: {weight: scale, bias: bias}
    emit: module(X)
  - emit: group_norm(X, scale, bias, epsilon, groups=num_groups)
numpy: normalized_groups(X, num_groups, scale, bias, epsilon)
disputes:
  - when: >-
      any(group.mean() ** 2 > 50 * group.var()
      for row in X.array.astype(float) for group in np.split(row, num_groups))
    because: onnxruntime subtracts the squared mean, which loses a variance that is much smaller.
fuzz:
  num_groups: integer(1, 3)
  X: tensor([size(), num_groups * integer(1, 3), *[size(1) for _ in range(integer(0, 2))]])
  scale: new_weight([X.shape[1] if opset >= 21 else num_groups])
  bias: new_weight(scale.shape)
  epsilon: choice(1e-5, 1e-3)
