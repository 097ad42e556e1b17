op: Gelu
versions: [20]
inputs: {X: T}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  approximate: {type: string, default: none, choices: [none, tanh]}
shape: X.shape
torch: F.gelu(X, approximate=approximate)
cuda:
  - when: approximate == "tanh"
    emit: tanh_gelu(X)
  - emit: gelu(X)
numpy: gelu(X, approximate == "tanh")
fuzz:
  X: tensor()
  approximate: choice("none", "tanh")
