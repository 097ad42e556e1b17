op: Sqrt
versions: [1, 6, 13]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
torch: X.sqrt()
cuda: sqrt(X)
numpy: np.sqrt(X)
fuzz: {X: tensor(special=True)}
