op: Tan
versions: [7, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {7: [ieee], 22: [floats]}}
shape: input.shape
torch: input.tan()
cuda: tan(input)
numpy: np.tan(input)
fuzz:
  input: tensor(special=True)
