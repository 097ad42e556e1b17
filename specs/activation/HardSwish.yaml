op: HardSwish
versions: [14, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {14: [ieee], 22: [floats]}}
shape: X.shape
torch: F.hardswish(X)
numpy: X * np.clip(X / 6 + 0.5, 0, 1)
fuzz: {X: tensor()}
