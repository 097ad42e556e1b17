op: Where
versions: [9, 16]
inputs: {condition: B, X: T, Y: T}
outputs: {output: T}
types: {B: [bool], T: {9: [classic], 16: [classic, bfloat16]}}
exact: true
widen: [unsigned, strings]
shape: broadcast_shapes(condition.shape, X.shape, Y.shape)
value: selected(condition, X, Y)
torch:
  # Between two Python numbers, torch would pick the type itself.
  - when: is_number(X) and is_number(Y) and X.rank == 0
    emit: torch.where(condition, number_of(X), Y)
  - emit: torch.where(condition, operand(X, Y), operand(Y, X))
cuda: "condition ? X : Y"
numpy: np.where(condition, X, Y)
fuzz:
  X: tensor(max_rank=choice(0, 4, 4), special=True)
  Y: tensor(broadcastable(X.shape, grow=False), special=True)
  condition: tensor(broadcastable(X.shape))
