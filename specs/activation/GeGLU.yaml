op: GeGLU
extends: _gated
versions: [29]
inputs: {A: T, B: T}
outputs: {Y: T}
types: {T: [floats]}
attributes:
  approximate: {type: string, default: none, choices: [none, tanh]}
widen: [half]
torch: F.gelu(A, approximate=approximate) * B
cuda:
  - when: approximate == "tanh"
    emit: tanh_gelu(A) * B
  - emit: gelu(A) * B
numpy: gelu(A, approximate == "tanh") * B
fuzz:
  approximate: choice("none", "tanh")
