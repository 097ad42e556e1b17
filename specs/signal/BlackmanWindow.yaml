op: BlackmanWindow
extends: _window
versions: [17]
inputs:
  size: {type: T1, as: int}
outputs: {output: T2}
types: {T1: [int32, int64], T2: [numeric, bfloat16]}
attributes:
  output_datatype: {type: int, default: 1}
  periodic: {type: int, default: 1}
let:
  terms: (0.42, -0.5, 0.08)
