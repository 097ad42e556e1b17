op: Round
versions: [11, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {11: [ieee], 22: [floats]}}
shape: X.shape
exact: true
torch: X.round()
cuda: rint(X)
numpy: np.rint(X)
fuzz:
  X: tensor(special=True)
