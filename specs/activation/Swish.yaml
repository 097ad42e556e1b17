op: Swish
versions: [24]
inputs: {X: T}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  alpha: {type: float, default: 1.0}
shape: X.shape
torch: F.silu(X) if alpha == 1 else X * torch.sigmoid(alpha * X)
cuda: X * sigmoid(alpha * X)
numpy: X * sigmoid(alpha * X)
fuzz:
  X: tensor(special=True)
  alpha: choice(1.0, number(-2, 2))
