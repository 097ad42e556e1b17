op: Atanh
versions: [9, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [ieee], 22: [floats]}}
shape: input.shape
torch: input.atanh()
cuda: atanh(input)
numpy: np.arctanh(input)
fuzz:
  input: tensor(special=True)
