op: Cos
versions: [7, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {7: [ieee], 22: [floats]}}
shape: input.shape
torch: input.cos()
cuda: cos(input)
numpy: np.cos(input)
fuzz:
  input: tensor(special=True)
