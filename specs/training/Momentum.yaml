op: Momentum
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
  alpha: {type: float, required: true}
  beta: {type: float, required: true}
  mode: {type: string, required: true, choices: [standard, nesterov]}
  norm_coefficient: {type: float, required: true}
let:
  kinds: 3
torch: >-
  momentum_step(inputs, R, T, momentum=alpha, gain=beta, weight_decay=norm_coefficient,
  nesterov=mode == "nesterov")
numpy: after_momentum(inputs, R, T, alpha, beta, norm_coefficient, mode)
fuzz:
  inputs: optimizer_inputs(3, has_squares=False)
  alpha: number(0, 1)
  beta: number(0, 1)
  mode: choice("standard", "nesterov")
  output_count: len(inputs) // 3 * 2
