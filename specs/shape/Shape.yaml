op: Shape
versions: [1, 13, 15, 19, 21, 23, 24, 25]
inputs: {data: T}
outputs: {shape: T1}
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
attributes:
  end: {type: int, since: 15}
  start: {type: int, default: 0, since: 15}
shape: (len(data.shape[start:end]),) if has_rank(data) else (None,)
exact: true
value: sizes_of(data, start, end)
torch:
  - when: start == 0 and end is None
    emit: torch.tensor(data.shape, dtype=torch.int64, device=device)
  - emit: torch.tensor(data.shape[start:end], dtype=torch.int64, device=device)
numpy: np.array(data.shape[start:end], np.int64)
fuzz:
  data: tensor(special=True)
  start: choice(0, integer(-5, 5))
  end: maybe(integer(-5, 5))
