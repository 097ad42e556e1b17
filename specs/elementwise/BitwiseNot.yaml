op: BitwiseNot
versions: [18]
inputs: {X: T}
outputs: {Y: T}
types: {T: [integers]}
shape: X.shape
exact: true
widen: [unsigned]
torch: ~X
cuda: ~X
numpy: ~X
fuzz: {X: tensor(special=True)}
