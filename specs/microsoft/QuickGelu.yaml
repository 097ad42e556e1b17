op: QuickGelu
domain: com.microsoft
versions: [1]
inputs: {X: T}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  alpha: {type: float, default: 1.702}
shape: X.shape
torch: F.silu(X) if alpha == 1 else X * torch.sigmoid(alpha * X)
cuda: X * sigmoid(alpha * X)
numpy: X * sigmoid(alpha * X)
fuzz:
  X: tensor()
  alpha: choice(1.702, 1.0, number(-2, 2))
