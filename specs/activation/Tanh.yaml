op: Tanh
versions: [1, 6, 13]
inputs: {input: T}
outputs: {output: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
shape: input.shape
torch: input.tanh()
cuda: tanh(input)
numpy: np.tanh(input)
fuzz: {input: tensor(special=True)}
