op: Mul
extends: _arithmetic
widen: [unsigned]
value: None if has_axis else arithmetic("*", A, B)
torch: left * right
cuda:
  - when: not has_axis
    emit: A * B
numpy: A * aligned
