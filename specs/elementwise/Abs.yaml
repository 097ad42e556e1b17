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
numpy: np.abs(X)
fuzz:
  X: tensor(special=True)
