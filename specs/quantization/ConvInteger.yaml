op: ConvInteger
extends: _conv
versions: [10]
inputs:
  x: T1
  w: T2
  x_zero_point: {type: T1, optional: true}
  w_zero_point: {type: T2, optional: true}
outputs: {y: T3}
types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}
attributes:
  auto_pad: {type: string, default: NOTSET, choices: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]}
  dilations: {type: ints}
  group: {type: int, default: 1}
  kernel_shape: {type: ints}
  pads: {type: ints}
  strides: {type: ints}
torch: >-
  integer_conv(x, w, zero_point_of(x_zero_point), zero_point_of(w_zero_point), groups=group,
  **static(given_window))
numpy: >-
  code_convolution(x, w, x_zero_point, w_zero_point, None, strides, pads, dilations, group, auto_pad)
fuzz:
  x_zero_point: random_zero_point() if chance(0.7) else None
  w_zero_point: random_zero_point(choice([], w.shape[:1])) if chance(0.7) else None
