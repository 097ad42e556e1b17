op: QLinearSigmoid
domain: com.microsoft
extends: _requantized_unary
versions: [1]
expand:
  - into: quantized_like(op, op.Sigmoid(floats), Y_scale, Y_zero_point, X)
numpy: quantized_as(sigmoid(values), Y_scale, Y_zero_point, X)
