op: IsInf
versions: [10, 20]
inputs: {X: T1}
outputs: {Y: T2}
types: {T1: {10: [float, double], 20: [floats, float8]}, T2: [bool]}
attributes:
  detect_negative: {type: int, default: 1}
  detect_positive: {type: int, default: 1}
shape: X.shape
exact: true
widen: [float8]
torch:
  - when: detect_negative and detect_positive
    emit: X.isinf()
  - when: detect_negative or detect_positive
    emit: X.isposinf() if detect_positive else X.isneginf()
  - emit: torch.zeros_like(X, dtype=torch.bool)
cuda: (detect_positive && X == infinity()) || (detect_negative && X == -infinity())
numpy: np.isinf(X) & np.where(X.astype(np.float64) > 0, detect_positive != 0, detect_negative != 0)
fuzz:
  X: tensor(special=True)
  detect_negative: choice(0, 1)
  detect_positive: choice(0, 1)
