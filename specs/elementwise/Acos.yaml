op: Acos
versions: [7, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {7: [ieee], 22: [floats]}}
shape: input.shape
torch: input.acos()
cuda: acos(input)
numpy: np.arccos(input)
fuzz:
  input: tensor(special=True)
