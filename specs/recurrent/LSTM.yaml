op: LSTM
versions: [1, 7, 14, 22]
inputs:
  X: T
  W: T
  R: T
  B: {type: T, optional: true}
  sequence_lens: {type: T1, optional: true}
  initial_h: {type: T, optional: true}
  initial_c: {type: T, optional: true}
  P: {type: T, optional: true}
outputs:
  Y: {type: T, optional: true}
  Y_h: {type: T, optional: true}
  Y_c: {type: T, optional: true}
types: {T: {1: [ieee], 22: [floats]}, T1: [int32]}
attributes:
  activation_alpha: {type: floats}
  activation_beta: {type: floats}
  activations: {type: strings}
  clip: {type: float}
  direction: {type: string, default: forward, choices: [forward, reverse, bidirectional]}
  hidden_size: {type: int}
  input_forget: {type: int, default: 0}
  layout: {type: int, default: 0, since: 14}
  output_sequence: {type: int, default: 0, until: 7}
let:
  directions: 2 if direction == "bidirectional" else 1
  hidden: hidden_size or R.shape[2]
  is_plain: >-
    sequence_lens is None and P is None and clip is None and not input_forget and not layout
    and direction != "reverse" and X.dtype in ("float", "double")
    and activations in (None, ("Sigmoid", "Tanh", "Tanh") * directions)
  states: >-
    None if initial_h is None and initial_c is None else
    (torch.zeros_like(initial_c) if initial_h is None else initial_h,
    torch.zeros_like(initial_h) if initial_c is None else initial_c)
shape:
  Y: recurrent_shapes(X, directions, hidden, layout)[0]
  Y_h: recurrent_shapes(X, directions, hidden, layout)[1]
  Y_c: recurrent_shapes(X, directions, hidden, layout)[1]
widen: [half]
torch:
  - when: is_plain and are_weights(W, R, B) and are_private(W, R, B) and directions == 1
    module: nn.LSTM(static(W.shape[2]), static(hidden), bias=B is not None)
    state: &forward
      weight_ih_l0: gate_weight(W, 0, LSTM_GATES)
      weight_hh_l0: gate_weight(R, 0, LSTM_GATES)
      bias_ih_l0: gate_bias(B, 0, 0, LSTM_GATES)
      bias_hh_l0: gate_bias(B, 0, 1, LSTM_GATES)
    emit: run_lstm(module, X, states)
  - when: is_plain and are_weights(W, R, B) and are_private(W, R, B)
    module: nn.LSTM(static(W.shape[2]), static(hidden), bias=B is not None, bidirectional=True)
    state:
      <<: *forward
      weight_ih_l0_reverse: gate_weight(W, 1, LSTM_GATES)
      weight_hh_l0_reverse: gate_weight(R, 1, LSTM_GATES)
      bias_ih_l0_reverse: gate_bias(B, 1, 0, LSTM_GATES)
      bias_hh_l0_reverse: gate_bias(B, 1, 1, LSTM_GATES)
    emit: run_lstm(module, X, states)
  - emit: >-
      lstm(X, W, R, bias=B, lengths=sequence_lens, h=initial_h, c=initial_c, peepholes=P,
      direction=direction, batch_first=bool(layout), clip=clip, input_forget=bool(input_forget),
      activations=activation_list(activations, activation_alpha, activation_beta))
numpy: >-
  long_short_term_memory(X, W, R, B, sequence_lens, initial_h, initial_c, P, direction, layout, clip,
  input_forget, gate_functions(activations, activation_alpha, activation_beta))
fuzz:
  _plain: chance(0.4)
  direction: choice("forward", "reverse", "bidirectional")
  layout: 0 if _plain else choice(0, 1)
  hidden_size: integer(1, 3)
  X: tensor([size(1), size(1), integer(1, 3)], low=-3, high=3)
  _state: "[directions, X.shape[0 if layout else 1]][::-1 if layout else 1] + [hidden_size]"
  W: new_weight([directions, 4 * hidden_size, X.shape[2]])
  R: new_weight([directions, 4 * hidden_size, hidden_size])
  B: new_weight([directions, 8 * hidden_size]) if chance() else None
  sequence_lens: None if _plain or chance() else tensor([X.shape[0 if layout else 1]], low=0, high=X.shape[layout])
  initial_h: tensor(_state, low=-3, high=3) if chance() else None
  initial_c: tensor(_state, low=-3, high=3) if chance() else None
  P: None if _plain or chance() else new_weight([directions, 3 * hidden_size])
  clip: None if _plain else maybe(number(0.2, 2))
  input_forget: 0 if _plain else choice(0, 0, 1)
  _functions: random_activations(0 if _plain or chance() else 3 * directions)
  activations: _functions[0]
  activation_alpha: _functions[1]
  activation_beta: _functions[2]
