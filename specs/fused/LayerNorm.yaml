op: LayerNorm
extends: _norm
inputs: {X: T, weight: {type: T, optional: true}, bias: {type: T, optional: true}}
torch:
  - when: weight is not None and are_weights(weight, bias)
    module: nn.LayerNorm(normalized_shape(weight), eps=epsilon, bias=bias is not None)
    state: {weight: weight, bias: bias}
    emit: module(X)
  - emit: F.layer_norm(X, X.shape[axis:], weight=weight, bias=bias, eps=epsilon)
numpy: scaled_by_rms(X - X.mean(tuple(range(axis, 0)), keepdims=True), axis, epsilon, weight, bias)
fuzz:
  bias: new_weight(X.shape[axis:]) if chance() else None
