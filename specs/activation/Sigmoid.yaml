op: Sigmoid
versions: [1, 6, 13]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
torch: X.sigmoid()
cuda: sigmoid(X)
numpy: sigmoid(X)
fuzz: {X: tensor(special=True)}
