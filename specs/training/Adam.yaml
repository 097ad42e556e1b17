op: Adam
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
  alpha: {type: float, default: 0.9}
  beta: {type: float, default: 0.999}
  epsilon: {type: float, default: 1e-06}
  norm_coefficient: {type: float, default: 0.0}
  norm_coefficient_post: {type: float, default: 0.0}
let:
  kinds: 4
# Subtracting a factor from 1 would magnify the difference between it and its shortest digits.
torch: >-
  adam_step(inputs, R, T, betas=(float(alpha), float(beta)), eps=epsilon,
  weight_decay=norm_coefficient, shrinkage=norm_coefficient_post)
numpy: after_adam(inputs, R, T, alpha, beta, epsilon, norm_coefficient, norm_coefficient_post)
fuzz:
  inputs: optimizer_inputs(4, has_squares=True)
  alpha: choice(0.9, number(0, 0.9))
  beta: choice(0.999, number(0, 0.9))
  epsilon: choice(1e-6, 0.01)
  norm_coefficient_post: choice(0.0, number(0, 0.5))
  output_count: len(inputs) // 4 * 3
