op: Softsign
versions: [1, 22]
inputs: {input: T}
outputs: {output: T}
types: {T: {1: [ieee], 22: [floats]}}
shape: input.shape
torch: F.softsign(input)
cuda: input / (T(1) + fabs(input))
numpy: input / (1 + np.abs(input))
fuzz: {input: tensor(special=True)}
