op: SwiGLU
extends: _gated
versions: [28]
inputs: {A: T, B: T}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  alpha: {type: float, default: 1.0}
torch: (F.silu(A) if alpha == 1 else A * torch.sigmoid(alpha * A)) * B
cuda: A * sigmoid(alpha * A) * B
numpy: A * sigmoid(alpha * A) * B
fuzz:
  alpha: choice(1.0, number(-2, 2))
