op: Log1p
versions: [29]
inputs: {input: T}
outputs: {output: T}
types: {T: [floats]}
shape: input.shape
torch: input.log1p()
cuda: log1p(input)
numpy: np.log1p(input)
fuzz:
  input: tensor(special=True)
