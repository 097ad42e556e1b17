op: Linear
domain: onnxforge
versions: [1]
inputs: {X: T, weight: T, bias: {type: T, optional: true}}
outputs: {Y: T}
types: {T: [floats]}
shape: product_shape(X.shape, weight.shape[::-1])
torch:
  - when: are_weights(weight, bias)
    module: nn.Linear(*static(weight.shape[::-1]), bias=bias is not None)
    state: {weight: weight, bias: bias}
    emit: module(X)
  - emit: F.linear(X, weight, bias=bias)
numpy: X @ weight.T + (0 if bias is None else bias)
fuzz:
  X: tensor(min_rank=1)
  weight: new_weight([size(), X.shape[-1]])
  bias: new_weight(weight.shape[:1]) if chance() else None
