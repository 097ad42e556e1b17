op: Abs
versions: [1, 6, 13]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 6: [numeric], 13: [numeric, bfloat16]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
exact: true
value: negated_numbers(X, only_negative=True)
torch: X if static(X.dtype.is_unsigned) else X.abs()
cuda: "is_float<T> ? T(fabs(Real<T>(X))) : X < T(0) ? T(-X) : X"
numpy: np.abs(X)
fuzz:
  X: tensor(special=True)
