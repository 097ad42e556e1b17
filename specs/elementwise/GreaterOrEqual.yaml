op: GreaterOrEqual
extends: _pair
versions: [12, 16]
inputs: {A: T, B: T}
outputs: {C: T1}
types: {T: {12: [numeric], 16: [numeric, bfloat16]}, T1: [bool]}
widen: [ordered]
value: comparison(">=", A, B)
torch: operand(A, B) >= operand(B, A)
cuda: A >= B
numpy: A >= B
