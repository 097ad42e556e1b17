op: BitwiseAnd
extends: _bitwise
versions: [18]
inputs: {A: T, B: T}
outputs: {C: T}
types: {T: [integers]}
torch: operand(A, B) & operand(B, A)
cuda: A & B
numpy: A & B
