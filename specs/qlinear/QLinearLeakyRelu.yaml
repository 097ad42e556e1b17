op: QLinearLeakyRelu
domain: com.microsoft
extends: _requantized_unary
versions: [1]
attributes:
  alpha: {type: float, default: 0.01}
expand:
  - into: quantized_like(op, op.LeakyRelu(floats, alpha=alpha), Y_scale, Y_zero_point, X)
numpy: quantized_as(np.where(values < 0, alpha * values, values), Y_scale, Y_zero_point, X)
fuzz:
  alpha: maybe(number(0, 1))
