op: Asinh
versions: [9, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [ieee], 22: [floats]}}
shape: input.shape
torch: input.asinh()
cuda: asinh(input)
numpy: np.arcsinh(input)
fuzz:
  input: tensor(special=True)
