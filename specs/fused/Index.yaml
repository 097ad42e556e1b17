# `X[i, j, ...]`, with one tensor of indices for each of the first axes. They are broadcast.
op: Index
extends: _moving
inputs: {X: T, indices: {type: Tind, variadic: true}}
types: {Tind: [int32, int64]}
moves: [X]
shape: (*broadcast_shapes(*[each.shape for each in indices]), *X.shape[len(indices):])
torch:
  - when: any(each.rank == 0 and not each.is_stored and each.symbols is None for each in indices)
    emit: subscript(X, indices)
  - emit: X[as_subscript(indices)]
numpy: X[(*indices, ...)]
fuzz:
  X: tensor(min_rank=1, min_size=1, special=True)
  _grid: "[size() for _ in range(integer(0, 2))]"
  _dtype: choice("int32", "int64")
  indices: >-
    [tensor(broadcastable(_grid, grow=False), dtype=_dtype, low=-count, high=count - 1)
    for count in X.shape[:integer(1, X.rank)]]
helpers:
  converting: |
    def as_subscript(indices: Sequence[Value]) -> tuple[Value, ...]:
        return tuple(indices)
  model: |
    def subscript(x: Tensor, indices: Sequence[Tensor]) -> Tensor:
        """`x[*indices]`. Torch would read an index without axes as a number, which no trace follows."""
        return x[tuple(index[None] for index in torch.broadcast_tensors(*indices))][0]
