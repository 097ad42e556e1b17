op: MeanVarianceNormalization
versions: [9, 13, 29]
inputs: {X: T}
outputs: {Y: T}
types: {T: {9: [ieee], 13: [floats]}}
attributes:
  axes: {type: ints, default: [0, 2, 3]}
  epsilon: {type: float, default: 1e-09, since: 29}
let:
  over: tuple(axes) or None
shape: X.shape
widen: [half]
torch: standardize(X, over, epsilon)
numpy: (X - X.mean(over, keepdims=True)) / (X.std(over, keepdims=True) + epsilon)
disputes:
  - when: np.any(X.array.astype(float).std(over) < 1e-3)
    because: onnxruntime gives NaN for a constant input, where the standard's epsilon gives 0.
fuzz:
  X: tensor(min_rank=1, min_size=1)
  axes: None if X.rank == 4 and chance() else choice(axes_of(X), axes_of(X), [] if opset >= 29 else [0])
  epsilon: choice(1e-9, 1e-3)
helpers: |
  def standardize(x: Tensor, dims: Sequence[int] | None, eps: float) -> Tensor:
      deviation, mean = torch.std_mean(x, list(dims) if dims else None, correction=0, keepdim=True)
      return (x - mean) / (deviation + eps)
