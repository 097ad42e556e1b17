op: Erf
versions: [9, 13]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [numeric], 13: [floats]}}
shape: input.shape
torch: input.erf() if input.is_float else input.double().erf().to(input.dtype)
cuda: erf(Real<T>(input))
numpy: erf(input)
fuzz: {input: tensor(special=T.is_float)}
