op: HammingWindow
extends: _window
versions: [17, 29]
inputs:
  size: {type: T1, as: int}
outputs: {output: T2}
types: {T1: [int32, int64], T2: [numeric, bfloat16]}
attributes:
  alpha: {type: float, default: 0.54, since: 29}
  beta: {type: float, default: 0.46, since: 29}
  output_datatype: {type: int, default: 1}
  periodic: {type: int, default: 1}
let:
  terms: (alpha, -beta) if opset >= 29 else (25 / 46, -21 / 46)
fuzz:
  alpha: maybe(number(0.5, 1))
  beta: maybe(number(0, 0.5))
