op: SequenceAt
versions: [11]
inputs:
  input_sequence: S
  position: {type: I, as: int}
outputs: {tensor: T}
types: {I: [int32, int64], S: [seq(classic)], T: [classic]}
dtype: input_sequence.dtype
shape: shared_shape(input_sequence)
exact: true
torch: input_sequence[position]
numpy: input_sequence[position]
fuzz:
  input_sequence: any_sequence(min_length=1)
  position: axis_of(shortest_length(input_sequence))
