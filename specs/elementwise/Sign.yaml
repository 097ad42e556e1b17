op: Sign
versions: [9, 13]
inputs: {input: T}
outputs: {output: T}
types: {T: {9: [numeric], 13: [numeric, bfloat16]}}
shape: input.shape
exact: true
widen: [unsigned]
torch:
  # The standard is silent on NaN. onnxruntime keeps it, where torch would give 0.
  - when: input.is_float
    emit: torch.where(input.isnan(), input, input.sign())
  - when: input.dtype == "uint64"
    emit: input.sign().abs()
  - emit: input.sign()
cuda: "input != input ? input : T((input > T(0)) - (input < T(0)))"
numpy: np.sign(input)
disputes:
  - when: input.dtype == "float16" and np.isnan(input.array).any()
    because: onnxruntime gives 0 for a NaN in half precision, though NaN for the other types.
fuzz: {input: tensor(special=True)}
