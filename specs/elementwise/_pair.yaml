# Functions of two tensors that have broadcast as in NumPy from their first version on.
shape: broadcast_shapes(A.shape, B.shape)
exact: true
fuzz:
  A: tensor(special=True)
  B: tensor(broadcastable(A.shape), special=True)
