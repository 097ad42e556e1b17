# The Conv of X with the DequantizeLinear of W, which has one scale or one for each output. With `bias_scale`, which has
# as many, B is codes too.
op: DequantizedConv
extends: _convolution
domain: onnxforge
versions: [1]
inputs:
  X: T
  W: Codes
  scale: {type: T, buffer: true}
  zero_point: {type: Codes, optional: true}
  B: {type: Bias, optional: true}
  bias_scale: {type: T, optional: true, buffer: true}
types: {T: [float, float16], Codes: [int8, uint8], Bias: [float, float16, int32]}
let:
  is_layer: are_stored(W, scale, zero_point) and owns_bias(B, bias_scale)
  arguments: >-
    static(dict(**options, **bias_options(B, bias_scale), per_channel=scale.rank > 0, signed=W.dtype == "int8",
    zero_point=zero_point is not None))
torch:
  - when: is_layer and W.rank == 3
    module: DequantizedConv1d(*static(sizes), **arguments)
    state: &state
      weight_quantized: W
      weight_scale: scale
      weight_zero_point: zero_point
      bias: None if bias_scale else B
      bias_quantized: B if bias_scale else None
      bias_scale: as_vector(bias_scale)
    emit: module(padded)
  - when: is_layer and W.rank == 4
    module: DequantizedConv2d(*static(sizes), **arguments)
    state: *state
    emit: module(padded)
  - when: is_layer and W.rank == 5
    module: DequantizedConv3d(*static(sizes), **arguments)
    state: *state
    emit: module(padded)
  - emit: >-
      conv(X, dequantize_linear(W, scale, zero_point=zero_point, axis=0),
      B if bias_scale is None else dequantize_linear(B, bias_scale, axis=0),
      strides=strides, pads=pads, dilations=dilations, groups=group, auto_pad=auto_pad)
numpy: >-
  convolve(X, dequantized(W, scale, zero_point, 0, 0), B if bias_scale is None else dequantized(B, bias_scale, None, 0, 0),
  strides, pads, dilations, group, auto_pad)
fuzz:
  _window: random_window(rank=choice(1, 2, 2, 3))
  group: choice(1, 1, 2)
  X: tensor([size(), group * integer(1, 2), *_window.input_sizes], low=-2, high=2)
  W: random_codes([group * integer(1, 2), X.shape[1] // group, *_window.kernel])
  _coding: choice([], W.shape[:1])
  scale: random_scale(_coding)
  zero_point: random_zero_point(_coding) if chance() else None
  bias_scale: random_scale(_coding) if chance() else None
  B: >-
    tensor(W.shape[:1], dtype="int32", low=-99, high=99) if bias_scale is not None
    else new_weight(W.shape[:1], X.dtype) if chance() else None
  kernel_shape: maybe(_window.kernel)
  strides: _window.strides
  dilations: _window.dilations
  pads: _window.pads
  auto_pad: _window.auto_pad
