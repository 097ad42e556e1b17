op: Elu
versions: [1, 6, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 22: [floats]}}
attributes:
  alpha: {type: float, default: 1.0}
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
torch: F.elu(X) if alpha == 1 else F.elu(X, alpha=alpha)
cuda: "X < T(0) ? alpha * expm1(X) : X"
numpy: np.where(X < 0, alpha * np.expm1(X), X)
fuzz:
  X: tensor(special=True)
  alpha: choice(1.0, number(-2, 2))
