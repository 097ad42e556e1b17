op: Clip
versions: [1, 6, 11, 12, 13]
inputs:
  input: T
  min: {type: T, optional: true, since: 11, setting: true}
  max: {type: T, optional: true, since: 11, setting: true}
outputs: {output: T}
types: {T: {1: [ieee], 12: [numeric], 13: [numeric, bfloat16]}}
attributes:
  max: {type: float, default: {1: null, 6: 3.4028235e+38}, until: 11}
  min: {type: float, default: {1: null, 6: -3.4028235e+38}, until: 11}
  consumed_inputs: {type: ints, until: 6}
let:
  low: min if opset < 11 else number_of(min)
  high: max if opset < 11 else number_of(max)
requires:
  min: opset < 11 or require_elements(min, 1)
  max: opset < 11 or require_elements(max, 1)
shape: input.shape
exact: true
widen: [ordered]
torch:
  - when: input.is_float and (opset < 11 or (is_number(min) and is_number(max))) and low is not None and low == high
    emit: clip(input, min=low, max=high)
  - when: input.is_float and (opset < 11 or (is_number(min) and is_number(max))) and same((low, high), (0, 6))
    emit: F.relu6(input)
  - when: opset < 11 and input.dtype != "float16" and min is not None and max is not None
    emit: input.clamp(low, high)
  - when: opset >= 11 and is_number(min) and is_number(max)
    emit: input.clamp(low, high)
  - when: input.is_integer and (min is None or max is None) and is_number(max if min is None else min)
    emit: input.clamp(min=low, max=high)
  - emit: >-
      clip(input, min=min, max=max) if opset < 11
      else clip(input, min=scalar_or_tensor(min), max=scalar_or_tensor(max))
cuda: clamped(input, value_or(min, lowest<StoredT>()), value_or(max, highest<StoredT>()))
# Where the bounds cross, the upper one wins.
numpy: clipped(input, min, max)
disputes:
  - when: opset >= 11 and holds_non_finite(min, max)
    because: onnxruntime passes over a bound that is NaN.
fuzz:
  input: tensor(special=True)
  _relu6: (np.array(0, input.dtype.numpy), np.array(6, input.dtype.numpy)) if chance(0.1) else None
  min: _relu6[0] if _relu6 else (number(-2, 1) if opset < 11 else tensor([])) if chance(0.7) else None
  max: min if chance(0.1) else _relu6[1] if _relu6 else (number(-1, 2) if opset < 11 else tensor([])) if chance(0.7) else None
helpers:
  converting: |
    def clipped(x: Array, low: Any, high: Any) -> Array:
        for bound, default, limit in zip(
            (low, high), DType.of(x).limits, (np.maximum, np.minimum), strict=True
        ):
            x = limit(
                x, np.asarray(default if bound is None else bound).astype(x.dtype).reshape(())
            )
        return x
  model: |
    def clip(
        x: Tensor, min: Tensor | float | None = None, max: Tensor | float | None = None
    ) -> Tensor:
        """Clamp. A missing bound is the type's own, so an infinity becomes the largest number."""
        if x.requires_grad and min is not None and max is not None:
            # Between equal bounds nothing depends on `x`, yet `clamp` gives a gradient at them.
            x = torch.where(torch.as_tensor(min == max, device=x.device).reshape(()), x.detach(), x)
        limits = torch.finfo(x.dtype) if x.is_floating_point() else torch.iinfo(x.dtype)
        for bound, default, clamp in (
            (min, limits.min, torch.clamp_min),
            (max, limits.max, torch.clamp_max),
        ):
            if isinstance(bound, Tensor):
                x = clamp(x, bound.reshape(()))
            elif bound is None or limits.min <= bound <= limits.max:
                x = clamp(x, default if bound is None else bound)
            else:
                x = clamp(x, x.new_tensor(bound))
        return x
