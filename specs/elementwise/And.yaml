op: And
extends: _binary
versions: [1, 7]
inputs: {A: T, B: T}
outputs: {C: T1}
types: {T: [bool], T1: [bool]}
attributes:
  axis: {type: int, until: 7}
  broadcast: {type: int, default: 0, until: 7}
value: None if has_axis else logical_numbers("and", A, B)
torch: left & right
cuda:
  - when: not has_axis
    emit: A & B
numpy: A & aligned
