op: Div
extends: _arithmetic
widen: [unsigned]
value: None if has_axis else arithmetic("/", A, B)
torch:
  - when: A.dtype == "uint64"
    emit: divide_uint64(A, right)
  - when: A.is_integer
    emit: torch.div(left, right, rounding_mode="trunc")
  # `2.0 / x` would multiply by a rounded reciprocal.
  - when: is_scalar_beside(A, B)
    emit: torch.div(left, right)
  - emit: left / right
cuda:
  - when: not has_axis
    emit: quotient(A, B)
numpy: A / aligned if DType.of(A).is_float else (A - np.fmod(A, aligned)) // aligned
fuzz:
  # An integer may be divided neither by 0, nor by -1 if it is the smallest of its type.
  A: tensor(special=T.is_float or T.is_unsigned)
  B: tensor(second_shape(A, axis, broadcast), nonzero=T.is_integer, special=True)
