op: Unsqueeze
versions: [1, 11, 13, 21, 23, 24, 25]
inputs:
  data: T
  axes: {type: int64, since: 13, as: ints}
outputs: {expanded: T}
types:
  T:
    1: [classic]
    13: [classic, bfloat16]
    21: [previous, float8, uint4, int4]
    23: [previous, float4e2m1]
    24: [previous, float8e8m0]
    25: [previous, uint2, int2]
attributes:
  axes: {type: ints, required: true, until: 13}
moves: [data]
widen: [strings]
shape: unsqueezed_shape(data.shape, axes)
torch:
  - when: len(axes) == 1 and is_known(axes)
    emit: data.unsqueeze(axes[0])
  - when: len(axes) > 1
    emit: data[new_axes_index(data, axes)]
  - emit: unsqueeze(data, axes)
numpy: np.expand_dims(data, tuple(axes))
fuzz:
  data: tensor(max_rank=3, special=True)
  _count: integer(1, 2)
  axes: axes_of(data.rank + _count, _count, negative=opset >= 11)
