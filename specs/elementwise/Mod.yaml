op: Mod
extends: _pair
versions: [10, 13, 28]
inputs: {A: T, B: T}
outputs: {C: T}
types: {T: {10: [numeric], 13: [numeric, bfloat16]}}
attributes:
  fmod: {type: int, default: 0, choices: [0, 1]}
widen: [unsigned]
value: remainder_numbers(A, B, fmod)
torch:
  - when: A.dtype == "uint64"
    emit: A - divide_uint64(A, B) * B
  - when: fmod
    emit: A.fmod(operand(B, A))
  # A remainder of zero has the sign of B too, where torch leaves it that of A.
  - when: A.is_float
    emit: (A % B).copysign(B)
  - emit: A % operand(B, A)
cuda: "fmod ? truncated_remainder(A, B) : floored_remainder(A, B)"
numpy: np.fmod(A, B) if fmod else np.mod(A, B)
fuzz:
  # An integer may be divided neither by 0, nor by -1 if it is the smallest of its type.
  A: tensor(special=T.is_float or T.is_unsigned)
  B: tensor(broadcastable(A.shape), nonzero=T.is_integer, special=True)
  fmod: choice(0, 1)
