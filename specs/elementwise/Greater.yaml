op: Greater
extends: _comparison
versions: [1, 7, 9, 13]
inputs: {A: T, B: T}
outputs: {C: T1}
types: {T: {1: [ieee], 9: [numeric], 13: [numeric, bfloat16]}, T1: [bool]}
attributes:
  axis: {type: int, until: 7}
  broadcast: {type: int, default: 0, until: 7}
value: None if has_axis else comparison(">", A, B)
torch: left > right
cuda:
  - when: not has_axis
    emit: A > B
numpy: A > aligned
