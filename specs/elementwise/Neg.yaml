op: Neg
versions: [1, 6, 13]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 6: [signed, ieee], 13: [floats, signed]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
exact: true
value: negated_numbers(X)
torch: -X
cuda: -X
numpy: -X
fuzz:
  X: tensor(special=True)
