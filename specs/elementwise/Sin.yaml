op: Sin
versions: [7, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {7: [ieee], 22: [floats]}}
shape: input.shape
torch: input.sin()
cuda: sin(input)
numpy: np.sin(input)
fuzz:
  input: tensor(special=True)
