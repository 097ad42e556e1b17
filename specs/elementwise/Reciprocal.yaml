op: Reciprocal
versions: [1, 6, 13]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
torch: X.reciprocal()
cuda: T(1) / X
numpy: 1 / X
fuzz: {X: tensor(special=True)}
