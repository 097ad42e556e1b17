op: Celu
versions: [12, 28]
inputs: {X: T}
outputs: {Y: T}
types: {T: {12: [float], 28: [floats]}}
attributes:
  alpha: {type: float, default: 1.0}
shape: X.shape
refuse:
  - when: alpha == 0
    because: its formula divides by alpha, which is 0
torch: F.celu(X, alpha=alpha)
cuda: "X > T(0) ? X : alpha * expm1(X / alpha)"
numpy: np.maximum(X, 0) + np.minimum(alpha * np.expm1(X / alpha), 0)
fuzz:
  X: tensor(special=True)
  alpha: choice(1.0, number(0.2, 2), number(-2, -1))
