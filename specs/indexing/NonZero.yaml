op: NonZero
versions: [9, 13]
inputs: {X: T}
outputs: {Y: int64}
types: {T: {9: [classic], 13: [classic, bfloat16]}}
shape: (X.rank if has_rank(X) else None, None)
exact: true
widen: [unsigned, strings]
torch: X.nonzero().T
numpy: np.argwhere(X.astype(bool)).T
disputes:
  - when: X.rank == 0
    because: onnxruntime gives a scalar one coordinate, where the standard gives it none.
fuzz: {X: tensor(special=True)}
