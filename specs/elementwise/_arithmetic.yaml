# The four operators of arithmetic.
extends: _binary
versions: [1, 6, 7, 13, 14]
inputs: {A: T, B: T}
outputs: {C: T}
types:
  T:
    1: [ieee]
    6: [ieee, uint32, uint64, int32, int64]
    13: [previous, bfloat16]
    14: [numeric, bfloat16]
attributes:
  axis: {type: int, until: 7}
  broadcast: {type: int, default: 0, until: 7}
  consumed_inputs: {type: ints, until: 6}
