op: Identity
versions: [1, 13, 14, 16, 19, 21, 23, 24, 25]
inputs: {input: V}
outputs: {output: V}
types:
  V:
    1: [classic]
    13: [classic, bfloat16]
    14: [previous, seq(classic)]
    16: [previous, optional(seq(classic)), optional(classic)]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
shape: input.shape
exact: true
value: input
torch: input
numpy: input
fuzz:
  input: tensor(special=True)
