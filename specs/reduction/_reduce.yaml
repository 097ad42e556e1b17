# Reductions. `dims` is what torch is given, and is never empty.
let:
  dims: reduced_dims(data, axes)
  is_noop: bool(noop_with_empty_axes) and (axes is None or len(axes) == 0)
shape: data.shape if is_noop else reduced_shape(data.shape, axes, keepdims)
fuzz:
  data: tensor()
  axes: choice(None, axes_of(data), axes_of(data), [] if opset >= 18 else None) if data.rank else None
  keepdims: choice(0, 1)
  noop_with_empty_axes: choice(0, 0, 1)
