op: SequenceMap
versions: [17]
inputs:
  input_sequence: S
  additional_inputs: {type: V, optional: true, variadic: true, mixed: true}
outputs: {out_sequence: {type: S, variadic: true, mixed: true}}
types: {S: [seq(classic)], V: [classic, seq(classic)]}
attributes:
  body: {type: graph, required: true}
control: mapping_loop(body, input_sequence, additional_inputs)
fuzz:
  _inputs: mapped_inputs()
  input_sequence: _inputs[0]
  additional_inputs: _inputs[1:]
  output_count: integer(1, 2)
  body: mapping_body(_inputs, output_count)
