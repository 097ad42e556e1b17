op: Add
extends: _arithmetic
widen: [unsigned]
value: None if has_axis else arithmetic("+", A, B)
torch:
  - when: not has_axis and A.is_float and B.is_literal and is_scalar_beside(B, A) and number_of(B) < 0
    emit: A - static(-number_of(B))
  - emit: left + right
cuda:
  - when: not has_axis
    emit: A + B
numpy: A + aligned
