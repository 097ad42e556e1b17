op: HardSwish
versions: [14, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {14: [ieee], 22: [floats]}}
shape: X.shape
torch: F.hardswish(X)
cuda: X * clamped(X * T(1.0 / 6) + T(0.5), T(0), T(1))
numpy: X * np.clip(X / 6 + 0.5, 0, 1)
fuzz: {X: tensor()}
