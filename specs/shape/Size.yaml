op: Size
versions: [1, 13, 19, 21, 23, 24, 25]
inputs: {data: T}
outputs: {size: T1}
types:
  T:
    1: [classic]
    13: [classic, bfloat16]
    19: [previous, float8]
    21: [previous, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
  T1: [int64]
shape: ()
exact: true
value: count_of(data)
torch: torch.tensor(math.prod(data.shape), device=device)
numpy: data.size
fuzz:
  data: tensor(special=True)
