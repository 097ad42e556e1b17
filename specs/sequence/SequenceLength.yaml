op: SequenceLength
versions: [11]
inputs: {input_sequence: S}
outputs: {length: I}
types: {I: [int64], S: [seq(classic)]}
shape: ()
exact: true
torch: torch.tensor(len(input_sequence), device=device)
numpy: len(input_sequence)
fuzz: {input_sequence: any_sequence()}
