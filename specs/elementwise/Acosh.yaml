op: Acosh
versions: [9, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [ieee], 22: [floats]}}
shape: input.shape
torch: input.acosh()
cuda: acosh(input)
numpy: np.arccosh(input)
fuzz:
  input: tensor(special=True)
