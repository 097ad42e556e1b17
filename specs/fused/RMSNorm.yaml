op: RMSNorm
extends: _norm
inputs: {X: T, weight: {type: T, optional: true}}
torch:
  - when: weight is not None and are_weights(weight)
    module: nn.RMSNorm(normalized_shape(weight), eps=epsilon)
    state: {weight: weight}
    emit: module(X)
  - emit: F.rms_norm(X, X.shape[axis:], weight=weight, eps=epsilon)
numpy: scaled_by_rms(X, axis, epsilon, weight, None)
