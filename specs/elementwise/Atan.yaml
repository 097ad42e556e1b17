op: Atan
versions: [7, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {7: [ieee], 22: [floats]}}
shape: input.shape
torch: input.atan()
cuda: atan(input)
numpy: np.arctan(input)
fuzz:
  input: tensor(special=True)
