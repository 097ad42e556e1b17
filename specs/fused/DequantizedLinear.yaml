# The product of X with the DequantizeLinear of a matrix, plus the bias. The matrix is [in, out] unless it is
# `transposed`. It has one scale, one for each output, or one for each block of inputs. With `bias_scale`, the bias
# is codes too.
op: DequantizedLinear
domain: onnxforge
versions: [1]
inputs:
  X: T
  weight: W
  scale: {type: T, buffer: true}
  zero_point: {type: W, optional: true}
  bias: {type: Bias, optional: true}
  bias_scale: {type: T, optional: true, buffer: true}
outputs: {Y: T}
types: {T: [float, float16], W: [int8, uint8, int4, uint4], Bias: [float, float16, int32]}
attributes:
  block_size: {type: int, default: 0}
  transposed: {type: int, default: 0}
let:
  sizes: weight.shape[::-1] if transposed else weight.shape
  axis: transposed if block_size else 1 - transposed
  is_layer: are_stored(weight, scale, zero_point) and owns_bias(bias, bias_scale) and weight.fixed_size
  signed: weight.dtype.limits[0] < 0
  has_zero_points: zero_point is not None or not signed
shape: product_shape(X.shape, sizes)
torch:
  - when: is_layer and block_size and block_size % 2 == 0 and are_private(weight, scale, zero_point) and not bias_scale
    module: >-
      BlockLinear(*static(sizes), bias=bias is not None, bits=static(weight.dtype.bits), block_size=block_size,
      zero_points=static(has_zero_points))
    state:
      weight: packed_rows(weight, weight, transposed, block_size)
      weight_scales: by_output(scale, transposed)
      weight_zero_points: packed_rows(zero_point, weight, transposed, 0, scale) if has_zero_points else None
      bias: bias
    emit: module(X)
  - when: is_layer and not block_size and weight.dtype.bits == 8
    module: >-
      DequantizedLinear(*static(sizes), **bias_options(bias, bias_scale), per_channel=scale.rank > 0,
      signed=static(signed), zero_point=zero_point is not None, transposed=bool(transposed))
    state:
      weight_scale: scale
      weight_quantized: weight
      weight_zero_point: zero_point
      bias: None if bias_scale else bias
      bias_quantized: bias if bias_scale else None
      bias_scale: as_vector(bias_scale)
    emit: module(X)
  - emit: >-
      F.linear(X, dequantize_linear(weight, scale, zero_point=zero_point, axis=axis, block_size=block_size)
      .transpose(0, 1 - transposed), bias=bias if bias_scale is None else dequantize_linear(bias, bias_scale, axis=0))
numpy: >-
  X @ dequantized(weight, scale, zero_point, axis, block_size).swapaxes(0, transposed)
  + (0 if bias is None else bias if bias_scale is None else dequantized(bias, bias_scale, None, 0, 0))
fuzz:
  X: tensor(min_rank=1, fixed=True, low=-2, high=2)
  transposed: choice(0, 1)
  block_size: choice(0, 0, 2, 4, 3)
  _columns: integer(1, 4)
  _order: -1 if transposed else 1
  weight: random_codes([X.shape[-1], _columns][::_order])
  _coding: "[-(-X.shape[-1] // block_size), _columns][::_order] if block_size else choice([], [_columns])"
  scale: random_scale(_coding)
  zero_point: random_zero_point(_coding) if chance() else None
  bias_scale: random_scale(_coding) if not block_size and chance(0.3) else None
  bias: >-
    tensor([_columns], dtype="int32", low=-99, high=99) if bias_scale is not None
    else new_weight([_columns], X.dtype) if chance() else None
helpers:
  converting: |
    from dataclasses import replace

    def by_output(table: Value, transposed: int) -> Value:
        """With a row for each output."""
        return table if transposed else replace(table, dims=table.shape[::-1], load=lambda: table.array.T)

    def packed_rows(
        codes: Value | None, weight: Value, transposed: int, block_size: int, like: Any = None
    ) -> Value:
        """Unsigned codes in bytes, low bits first, as MatMulNBits has them. Missing ones are zeros."""
        rows = by_output(codes or like, transposed).array
        bits, lowest = weight.dtype.bits, weight.dtype.limits[0]
        rows = (rows.astype(np.int16) * (codes is not None) - lowest).astype(np.uint8)
        rows = np.pad(rows, [(0, 0), (0, -rows.shape[1] % (block_size or 8 // bits))])
        packed = rows if bits == 8 else rows[:, 0::2] | rows[:, 1::2] << 4
        return buffer(packed, codes.name if codes else f"{weight.name}_zero_points")
