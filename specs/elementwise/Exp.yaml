op: Exp
versions: [1, 6, 13]
inputs: {input: T}
outputs: {output: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: input.shape
torch: input.exp()
cuda: exp(input)
numpy: np.exp(input)
fuzz:
  input: tensor(special=True)
