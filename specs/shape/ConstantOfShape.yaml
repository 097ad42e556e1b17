op: ConstantOfShape
versions: [9, 20, 21, 23, 24, 25]
inputs:
  input: {type: T1, as: ints}
outputs: {output: T2}
types:
  T1: [int64]
  T2:
    9: [numeric, bool]
    20: [previous, float8, bfloat16]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
attributes:
  value: {type: tensor}
let:
  fill: 0.0 if value is None else value.array.item()
dtype: DType.FLOAT if value is None else value.dtype
shape: input if is_known(input) else unknown_sizes(len(input))
exact: true
torch:
  - when: fill == 0 and math.copysign(1, fill) > 0
    emit: torch.zeros(input, dtype=output.dtype, device=device)
  - when: fill == 1 and (output.dtype.bits >= 16 or output.dtype == "bool")
    emit: torch.ones(input, dtype=output.dtype, device=device)
  - when: >-
      output.dtype.bits >= 16
      and (abs(fill) < 2**63 or output.is_float and abs(fill) >= output.dtype.limits[1])
    emit: torch.full(input, fill, dtype=output.dtype, device=device)
  - emit: value.to(device).reshape(()).expand(input)
numpy: np.zeros(input) if value is None else np.broadcast_to(value.reshape(()), input)
fuzz:
  input: choice(tensor(dtype="float").shape, [size() for _ in range(integer(0, 3))])
  value: maybe(one_element(T2), 0.8)
helpers:
  converting: |
    def one_element(draw: Draw, dtype: DType) -> Array:
        if dtype.bits >= 16 and chance(draw, 0.2):
            return np.ones(1, dtype.numpy)
        generator = np.random.default_rng(draw.random.getrandbits(32))
        return random_array(generator, (1,), dtype, special=True)
