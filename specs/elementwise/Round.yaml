op: Round
versions: [11, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {11: [ieee], 22: [floats]}}
shape: X.shape
exact: true
torch: X.round()
numpy: np.rint(X)
fuzz:
  X: tensor(special=True)
