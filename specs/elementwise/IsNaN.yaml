op: IsNaN
versions: [9, 13, 20]
inputs: {X: T1}
outputs: {Y: T2}
types: {T1: {9: [ieee], 13: [floats], 20: [floats, float8]}, T2: [bool]}
shape: X.shape
exact: true
widen: [float8]
torch: X.isnan()
cuda: X != X
numpy: np.isnan(X)
fuzz: {X: tensor(special=True)}
