# The greatest or the least element.
extends: _reduce
versions: [1, 11, 12, 13, 18, 20]
inputs:
  data: T
  axes: {type: int64, optional: true, since: 18, as: ints}
outputs: {reduced: T}
types:
  T:
    1: [ieee, uint32, uint64, int32, int64]
    12: [previous, uint8, int8]
    13: [previous, bfloat16]
    20: [previous, bool]
attributes:
  keepdims: {type: int, default: 1}
  noop_with_empty_axes: {type: int, default: 0, since: 18}
  axes: {type: ints, until: 18}
exact: true
widen: [ordered]
disputes:
  - when: data.is_float and np.isnan(data.array).any()
    because: In onnxruntime, whether a NaN spreads depends on where it stands.
fuzz:
  data: tensor(special=True)
