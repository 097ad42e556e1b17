op: Conv
extends: _convolution
versions: [1, 11, 22]
inputs: {X: T, W: T, B: {type: T, optional: true}}
types: {T: {1: [ieee], 22: [floats]}}
requires:
  W: require_min_rank(W, 3)
  group: require_multiple(W.shape[0], group)
  X: require_shape(X, (None, W.shape[1] * group, *unknown_sizes(W.rank - 2)))
  B: require_shape(B, W.shape[:1])
  kernel_shape: not kernel_shape or kernel_shape == W.shape[2:]
  pads: require_at_least(pads, 0)
torch:
  - when: W.rank == 3 and are_weights(W, B)
    module: nn.Conv1d(*static(sizes), **static(options), bias=B is not None)
    state: {weight: W, bias: B}
    emit: module(padded)
  # TensorFlow's exporter writes a convolution in one dimension like this.
  - when: W.rank == 4 and are_weights(W, B) and W.shape[3] == X.shape[3] == 1 < W.shape[2] and not any(window.padding(X)[1])
    module: ColumnConv2d(*static(sizes), **static(options), bias=B is not None)
    state: {weight: W, bias: B}
    emit: module(padded)
  - when: W.rank == 4 and are_weights(W, B)
    module: nn.Conv2d(*static(sizes), **static(options), bias=B is not None)
    state: {weight: W, bias: B}
    emit: module(padded)
  - when: W.rank == 5 and are_weights(W, B)
    module: nn.Conv3d(*static(sizes), **static(options), bias=B is not None)
    state: {weight: W, bias: B}
    emit: module(padded)
  - when: W.rank == 3 and W.fixed_size
    emit: F.conv1d(padded, W, *given_values(B), **static(options))
  - when: W.rank == 4 and W.fixed_size
    emit: F.conv2d(padded, W, *given_values(B), **static(options))
  - emit: conv(X, W, B, strides=strides, pads=pads, dilations=dilations, groups=group, auto_pad=auto_pad)
numpy: convolve(X, W, B, strides, pads, dilations, group, auto_pad)
fuzz:
  _window: column_window() if chance(0.1) else random_window(rank=choice(1, 1, 2, 2, 2, 3, 3, 4))
  group: choice(1, 1, 2, 3)
  X: tensor([size(), group * integer(1, 2), *_window.input_sizes])
  W: new_weight([group * integer(1, 2), X.shape[1] // group, *_window.kernel])
  B: new_weight(W.shape[:1]) if chance() else None
  kernel_shape: maybe(_window.kernel)
  strides: _window.strides
  dilations: _window.dilations
  pads: _window.pads
  auto_pad: _window.auto_pad
