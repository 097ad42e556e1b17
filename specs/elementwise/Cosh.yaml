op: Cosh
versions: [9, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [ieee], 22: [floats]}}
shape: input.shape
torch: input.cosh()
cuda: cosh(input)
numpy: np.cosh(input)
fuzz:
  input: tensor(special=True)
