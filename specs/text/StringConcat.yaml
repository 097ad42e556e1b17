op: StringConcat
versions: [20]
inputs: {X: T, Y: T}
outputs: {Z: T}
types: {T: [string]}
shape: broadcast_shapes(X.shape, Y.shape)
exact: true
torch: np.asarray(X + Y, dtype="O")
cuda: false
numpy: np.vectorize("{}{}".format, otypes="O")(X, Y)
fuzz:
  X: tensor()
  Y: tensor(broadcastable(X.shape))
