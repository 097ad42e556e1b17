op: Silu
domain: onnxforge
versions: [1]
inputs: {X: T}
outputs: {Y: T}
types: {T: [floats]}
shape: X.shape
torch: F.silu(X)
cuda: X * sigmoid(X)
numpy: X * sigmoid(X)
fuzz: {X: tensor()}
