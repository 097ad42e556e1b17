# Recurrent layers. Each gives its `gate_count`, and its `activation_count` for one direction.
let:
  directions: 2 if direction == "bidirectional" else 1
  hidden: hidden_size or R.shape[2]
  is_layer: >-
    sequence_lens is None and clip is None and not layout and direction != "reverse"
    and X.dtype in ("float", "double") and are_weights(W, R, B) and are_private(W, R, B)
requires:
  layout: layout in (0, 1)
  X: require_rank(X, 3)
  R: require_shape(R, (directions, gate_count * hidden, hidden))
  W: require_shape(W, (directions, gate_count * hidden, X.shape[2] if has_rank(X) else None))
  B: require_shape(B, (directions, 2 * gate_count * hidden))
  sequence_lens:
    - require_shape(sequence_lens, [X.shape[1 - layout]])
    - require_within(sequence_lens, 0, X.shape[layout])
  initial_h: require_shape(initial_h, recurrent_shapes(X, directions, hidden, layout)[1])
  activations: len(activations) >= activation_count * directions
shape:
  Y: recurrent_shapes(X, directions, hidden, layout)[0]
  Y_h: recurrent_shapes(X, directions, hidden, layout)[1]
widen: [half]
untraceable:
  - when: not is_constant(X.shape[layout])
    because: A trace unrolls the steps in time.
disputes:
  - when: holds_non_finite(X)
    because: onnxruntime's activations clip their input, which loses a NaN.
  - when: '"Softplus" in (activations or ())'
    because: onnxruntime's Softplus overflows for a gate above 88.
fuzz:
  _plain: chance(0.5)
  direction: choice("forward", "reverse", "bidirectional")
  layout: 0 if _plain else choice(0, 1)
  hidden_size: integer(1, 3)
  X: tensor([size(1 - layout), size(layout), integer(1, 3)], low=-3, high=3, finite=not _plain)
  _batch: X.shape[0 if layout else 1]
  _state: "[_batch, directions, hidden_size] if layout else [directions, _batch, hidden_size]"
  W: new_weight([directions, gate_count * hidden_size, X.shape[2]])
  R: new_weight([directions, gate_count * hidden_size, hidden_size])
  B: new_weight([directions, 2 * gate_count * hidden_size]) if chance() else None
  sequence_lens: None if _plain or chance() else tensor([_batch], low=0, high=X.shape[layout])
  initial_h: tensor(_state, low=-3, high=3) if chance() else None
  clip: None if _plain else maybe(number(0.2, 2))
  _functions: random_activations(0 if _plain or chance() else activation_count * directions)
  activations: _functions[0]
  activation_alpha: _functions[1]
  activation_beta: _functions[2]
