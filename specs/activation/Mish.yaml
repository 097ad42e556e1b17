op: Mish
versions: [18, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {18: [ieee], 22: [floats]}}
shape: X.shape
torch: F.mish(X)
cuda: X * tanh(softplus(X))
numpy: X * np.tanh(np.logaddexp(X, 0))
fuzz: {X: tensor(special=True)}
