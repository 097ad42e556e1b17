# Convolutions of X with W.
outputs: {Y: T}
attributes:
  auto_pad: {type: string, default: NOTSET, choices: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]}
  dilations: {type: ints}
  group: {type: int, default: 1}
  kernel_shape: {type: ints}
  pads: {type: ints}
  strides: {type: ints}
let:
  window: Window.of(kernel_shape or W.shape[2:], strides, dilations, pads, auto_pad)
  options: >-
    dict(stride=compact(window.strides), padding=compact(window.even_padding(X)),
    dilation=compact(window.dilations), groups=group)
  padded: X if static(window.is_even(X)) else F.pad(X, static(window.extra_padding(X)))
  sizes: (W.shape[1] * group, W.shape[0], compact(W.shape[2:]))
# Both onnxruntime and torch reject an image that is smaller than the kernel.
shape: >-
  (X.shape[0], W.shape[0], *map(never_zero, window.output_sizes(X.shape[2:]))) if has_rank(X)
  else (None, W.shape[0], *unknown_sizes(W.rank - 2))
