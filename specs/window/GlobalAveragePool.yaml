op: GlobalAveragePool
extends: _global_pool
versions: [1, 22]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 22: [floats]}}
torch:
  - when: X.rank == 4
    emit: F.adaptive_avg_pool2d(X, 1)
  - when: X.rank > 2
    emit: X.mean(compact(range(2, X.rank)), keepdim=True)
  - emit: spatial_rows(X).mean(-1)
numpy: X.mean(spatial, keepdims=True)
