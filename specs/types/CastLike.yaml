op: CastLike
versions: [15, 19, 21, 23, 24, 25]
inputs: {input: T1, target_type: T2}
outputs: {output: T2}
types:
  T1:
    15: [numeric, bool, string, bfloat16]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
  T2:
    15: [numeric, bool, string, bfloat16]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
attributes:
  round_mode: {type: string, default: up, since: 24, choices: [up, down, nearest]}
  saturate: {type: int, default: 1, since: 19}
shape: input.shape
exact: true
expand:
  - into: op.Cast(input, to=target_type.dtype.code, saturate=saturate, round_mode=round_mode)
numpy: cast_array(input, DType.of(target_type), saturate, round_mode)
fuzz:
  input: castable(T1, T2)
  target_type: tensor(dtype=T2)
  saturate: choice(0, 1)
  round_mode: choice("up", "down", "nearest")
