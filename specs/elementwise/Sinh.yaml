op: Sinh
versions: [9, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [ieee], 22: [floats]}}
shape: input.shape
torch: input.sinh()
cuda: sinh(input)
numpy: np.sinh(input)
fuzz:
  input: tensor(special=True)
