op: Equal
extends: _comparison
versions: [1, 7, 11, 13, 19]
inputs: {A: T, B: T}
outputs: {C: T1}
types:
  T:
    1: [bool, int32, int64]
    11: [numeric, bool]
    13: [previous, bfloat16]
    19: [previous, string]
  T1: [bool]
attributes:
  axis: {type: int, until: 7}
  broadcast: {type: int, default: 0, until: 7}
value: None if has_axis else comparison("==", A, B)
torch: left == right
cuda:
  - when: not has_axis
    emit: A == B
numpy: A == aligned
