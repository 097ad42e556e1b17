op: Asin
versions: [7, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {7: [ieee], 22: [floats]}}
shape: input.shape
torch: input.asin()
cuda: asin(input)
numpy: np.arcsin(input)
fuzz:
  input: tensor(special=True)
