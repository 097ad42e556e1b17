op: Cast
versions: [1, 6, 9, 13, 19, 21, 23, 24, 25, 28]
inputs: {input: T1}
outputs: {output: T2}
types:
  T1:
    1: [numeric, bool]
    9: [previous, string]
    13: [previous, bfloat16]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
    28: [previous, float6e2m3, float6e3m2]
  T2:
    1: [numeric, bool]
    9: [previous, string]
    13: [previous, bfloat16]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
    28: [previous, float6e2m3, float6e3m2]
attributes:
  round_mode: {type: string, default: up, since: 24, choices: [up, down, nearest]}
  saturate: {type: int, default: 1, since: 19}
  to: {type: {1: string, 6: int}, required: true}
dtype: dtype_of(to)
shape: input.shape
exact: true
value: input if input.dtype == output.dtype else converted(input, output.dtype)
torch: input.to(output.dtype)
numpy: input.astype((DType(to.lower()) if isinstance(to, str) else DType.from_code(to)).numpy)
fuzz:
  input: tensor(dtype=choice("float", "int64", "bool", "double"), low=0)
  _to: DType(choice("float", "int64", "bool", "double", "int32"))
  to: _to.name if opset < 6 else _to.code
