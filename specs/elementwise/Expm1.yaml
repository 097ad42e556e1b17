op: Expm1
versions: [29]
inputs: {input: T}
outputs: {output: T}
types: {T: [floats]}
shape: input.shape
torch: input.expm1()
cuda: expm1(input)
numpy: np.expm1(input)
fuzz:
  input: tensor(special=True)
