op: Selu
versions: [1, 6, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 22: [floats]}}
attributes:
  alpha: {type: float, default: {1: 1.6732, 6: 1.6732632}}
  gamma: {type: float, default: {1: 1.0507, 6: 1.050701}}
  consumed_inputs: {type: ints, until: 6}
shape: X.shape
torch:
  - when: alpha == np.float32(1.6732632) and gamma == np.float32(1.050701) and X.dtype != "double"
    emit: F.selu(X)
  - emit: gamma * F.elu(X, alpha=alpha)
cuda: "gamma * (X > T(0) ? X : alpha * expm1(X))"
numpy: gamma * np.where(X > 0, X, alpha * np.expm1(X))
fuzz:
  X: tensor(special=True)
  alpha: maybe(number(-2, 2), 0.4)
  gamma: maybe(number(-2, 2), 0.4)
