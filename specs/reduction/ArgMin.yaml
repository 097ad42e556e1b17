op: ArgMin
extends: _position
versions: [1, 11, 12, 13]
inputs: {data: T}
outputs: {reduced: int64}
types: {T: {1: [numeric], 13: [numeric, bfloat16]}}
attributes:
  axis: {type: int, default: 0}
  keepdims: {type: int, default: 1}
  select_last_index: {type: int, default: 0, since: 12}
torch:
  - when: not select_last_index
    emit: data.argmin(axis, keepdim=bool(keepdims))
  - emit: data.shape[axis] - 1 - data.flip(axis).argmin(axis, keepdim=bool(keepdims))
numpy: position_of_extreme(np.argmin, data, axis, keepdims, select_last_index)
