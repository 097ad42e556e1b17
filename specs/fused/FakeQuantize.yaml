# The DequantizeLinear of a QuantizeLinear, with one scale. `low` and `high` are the least and the greatest code.
op: FakeQuantize
domain: onnxforge
versions: [1]
inputs: {X: float, scale: {type: float, buffer: true}, zero_point: int32}
outputs: {Y: float}
attributes:
  low: {type: int, required: true}
  high: {type: int, required: true}
requires:
  scale: require_rank(scale, 0)
  zero_point: require_rank(zero_point, 0)
shape: X.shape
exact: true
torch:
  - when: are_stored(scale, zero_point)
    module: FakeQuantize(low, high)
    state: {scale: scale, zero_point: zero_point}
    emit: module(X)
  - emit: fake_quantize(X, scale, zero_point, low, high)
cuda: (saturated(rint(X / scale) + float(zero_point), float(low), float(high)) - float(zero_point)) * scale
numpy: (np.fmin(np.fmax(np.rint(X / scale) + np.float32(zero_point), low), high) - np.float32(zero_point)) * scale
fuzz:
  X: tensor(special=True)
  scale: random_scale([])
  low: choice(0, -128, -8)
  high: low + choice(15, 255)
  zero_point: tensor([], low=low, high=high)
