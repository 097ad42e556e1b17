op: Relu
versions: [1, 6, 13, 14]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 13: [floats], 14: [floats, signed]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
exact: true
torch: F.relu(X)
cuda: "X < T(0) ? T(0) : X"
numpy: np.maximum(X, np.zeros((), X.dtype))
fuzz: {X: tensor(special=True)}
