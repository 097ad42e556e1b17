op: Adagrad
domain: ai.onnx.preview.training
extends: _optimizer
versions: [1]
inputs:
  R: {type: T1, as: float}
  T: {type: T2, as: int}
  inputs: {type: T3, variadic: true, mixed: true}
outputs: {outputs: {type: T3, variadic: true, mixed: true}}
types: {T1: [float, double], T2: [int64], T3: [float, double]}
attributes:
  decay_factor: {type: float, default: 0.0}
  epsilon: {type: float, default: 1e-06}
  norm_coefficient: {type: float, default: 0.0}
let:
  kinds: 3
torch: >-
  adagrad_step(inputs, R, T, decay=decay_factor, eps=epsilon, weight_decay=norm_coefficient)
numpy: after_adagrad(inputs, R, T, decay_factor, epsilon, norm_coefficient)
fuzz:
  inputs: optimizer_inputs(3, has_squares=True)
  decay_factor: choice(0.0, number(0, 1))
  epsilon: choice(1e-6, 0.01)
  output_count: len(inputs) // 3 * 2
