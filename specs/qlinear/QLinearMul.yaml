op: QLinearMul
domain: com.microsoft
extends: _requantized_binary
versions: [1]
expand:
  - into: quantized_like(op, op.Mul(*operands), C_scale, C_zero_point, A)
numpy: quantized_as(left * right, C_scale, C_zero_point, A)
