op: MatMulNBits
domain: com.microsoft
versions: [1]
inputs:
  A: T1
  B: T2
  scales: {type: T1, buffer: true}
  zero_points: {type: T3, optional: true, buffer: true}
  g_idx: {type: T4, optional: true}
  bias: {type: T1, optional: true}
outputs: {Y: T1}
types:
  T1: [float, float16, bfloat16]
  T2: [uint8]
  T3: [uint8, float16, float, bfloat16]
  T4: [int32]
attributes:
  K: {type: int, required: true}
  N: {type: int, required: true}
  # The least accuracy that will do. Only `optimize` ever takes less than float, and only at 4.
  accuracy_level: {type: int, default: 0}
  bits: {type: int, default: 4, choices: [2, 3, 4, 5, 6, 7, 8]}
  block_size: {type: int, required: true}
  weight_prepacked: {type: int, default: 0}
requires:
  block_size: require_at_least(block_size, 1)
  B: require_elements(B, 0, N * -(-K // block_size) * (block_size * bits // 8))
  scales: require_elements(scales, N * -(-K // block_size))
  g_idx: require_elements(g_idx, K, -(-K // block_size) * block_size)
  bias: require_shape(bias, [N])
shape: product_shape(A.shape, (K, N))
refuse:
  - when: weight_prepacked
    because: its weight is laid out for one of onnxruntime's CUDA kernels
expand:
  - when: dequantize and are_stored(B, scales, zero_points, g_idx) and B.fixed_size
    into: op.Linear(A, block_weight(B, scales, zero_points, g_idx, (N, K), bits, block_size), bias)
torch:
  - when: >-
      are_stored(B, scales, zero_points) and are_weights(bias) and B.fixed_size and g_idx is None
      and 8 % bits == 0 and (zero_points is None or zero_points.is_integer)
    module: >-
      BlockLinear(K, N, bias=bias is not None, bits=bits, block_size=block_size,
      zero_points=zero_points is not None, accuracy_level=accuracy_level)
    state:
      weight: as_rows(B, N)
      weight_scales: as_rows(scales, N)
      weight_zero_points: as_rows(zero_points, N)
      bias: bias
    emit: module(A)
  - emit: >-
      block_linear(A, B, scales, features=N, bits=bits, block_size=block_size,
      zero_points=zero_points, groups=g_idx, bias=bias)
numpy: >-
  block_product(A, B, scales, zero_points, g_idx, N, bits, block_size) + (0 if bias is None else bias)
disputes:
  - when: g_idx is not None and bits != 4
    because: With g_idx, onnxruntime reads all codes as if they had four bits.
  - when: g_idx is not None and zero_points is not None and zero_points.is_integer
    because: With g_idx, onnxruntime ignores packed zero points.
fuzz:
  bits: choice(4, 4, 4, 8, 2, 3)
  block_size: choice(16, 32)
  K: choice(16, 32, 48, 5, 41)
  N: integer(1, 4)
  _blocks: -(-K // block_size)
  A: tensor([*(size() for _ in range(integer(0, 2))), K], low=-1, high=1, finite=False)
  B: random_codes([N, _blocks, block_size * bits // 8 * chance(0.95)])
  scales: random_scale(choice([N, _blocks], [N * _blocks]), 0.1 / 2**bits)
  zero_points: >-
    None if chance() else random_codes([N, -(-_blocks * bits // 8)], "uint8") if chance(0.7)
    else tensor([N, _blocks], dtype=A.dtype, low=0, high=2**bits - 1)
  g_idx: tensor([K], low=0, high=_blocks - 1) if chance(0.15) else None
  bias: new_weight([N]) if chance() else None
