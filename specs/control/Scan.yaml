op: Scan
versions: [8, 9, 11, 16, 19, 21, 23, 24, 25]
inputs:
  sequence_lens: {type: I, optional: true, until: 9}
  initial_state_and_scan_inputs: {type: V, variadic: true, mixed: true}
outputs: {final_state_and_scan_outputs: {type: V, variadic: true, mixed: true}}
types:
  I: [int64]
  V:
    8: [classic]
    16: [classic, bfloat16]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
attributes:
  body: {type: graph, required: true}
  num_scan_inputs: {type: int, required: true}
  scan_input_axes: {type: ints, since: 9}
  scan_input_directions: {type: ints, since: 9}
  scan_output_axes: {type: ints, since: 9}
  scan_output_directions: {type: ints, since: 9}
  directions: {type: ints, until: 9}
let:
  values: initial_state_and_scan_inputs
control: >-
  batched_scan_loop(body, values, num_scan_inputs, directions, sequence_lens) if opset < 9 else
  scan_loop(body, values, num_scan_inputs, scan_input_axes, scan_input_directions,
  scan_output_axes, scan_output_directions)
fuzz:
  _scan: scan_node()
  sequence_lens: _scan.lengths
  initial_state_and_scan_inputs: _scan.inputs
  body: _scan.body
  num_scan_inputs: len(_scan.input_axes)
  directions: maybe(integers(len(_scan.input_axes), 0, 1))
  scan_input_axes: _scan.input_axes if any(_scan.input_axes) or chance() else None
  scan_input_directions: maybe(integers(len(_scan.input_axes), 0, 1))
  scan_output_axes: maybe(_scan.output_axes or None)
  scan_output_directions: maybe(integers(len(_scan.output_axes), 0, 1) or None)
  output_count: _scan.output_count
