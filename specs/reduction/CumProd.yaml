op: CumProd
extends: _running
versions: [26]
inputs:
  x: T
  axis: {type: T2, as: int}
outputs: {y: T}
types: {T: [floats, uint32, uint64, int32, int64], T2: [int32, int64]}
attributes:
  exclusive: {type: int, default: 0}
  reverse: {type: int, default: 0}
torch:
  - when: not (exclusive or reverse) and (x.is_float or x.dtype == "int64")
    emit: x.cumprod(axis)
  - emit: running_total(x, axis, product=True, exclusive=bool(exclusive), reverse=bool(reverse))
numpy: accumulated(np.multiply, x, axis, exclusive, reverse)
