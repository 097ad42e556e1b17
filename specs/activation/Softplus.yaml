op: Softplus
versions: [1, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 22: [floats]}}
shape: X.shape
# Above its threshold torch gives X itself, and 20 is too early for double precision.
torch: F.softplus(X, threshold=40) if static(X.dtype == "double") else F.softplus(X)
cuda: softplus(X)
numpy: np.logaddexp(X, 0)
fuzz:
  X: tensor(special=True) if chance() else tensor(low=-50, high=50)
