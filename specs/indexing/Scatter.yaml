op: Scatter
versions: [9, 11]
inputs: {data: T, indices: Tind, updates: T}
outputs: {output: T}
types: {T: [classic], Tind: [int32, int64]}
attributes:
  axis: {type: int, default: 0}
shape: data.shape
exact: true
widen: [unsigned, strings]
torch: data.scatter(axis, from_start(indices, data.shape[axis]), updates)
numpy: scattered(data, coordinates_along(indices, axis), updates, "none")
fuzz:
  data: tensor(min_rank=1, min_size=1, special=True)
  axis: axis_of(data)
  indices: element_indices(data, axis, distinct=True)
  updates: tensor(indices.shape, special=True)
