op: SequenceConstruct
versions: [11]
inputs: {inputs: {type: T, variadic: true}}
outputs: {output_sequence: S}
types: {S: [seq(classic)], T: [classic]}
dtype: inputs[0].type.inside("seq")
shape: shared_shape(*inputs)
exact: true
torch: "[*inputs]"
numpy: list(inputs)
fuzz:
  inputs: "[tensor(special=True)]"
  _more: inputs.extend(tensor(maybe(inputs[0].shape), dtype=T) for _ in range(integer(0, 2)))
