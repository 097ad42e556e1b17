op: MeanVarianceNormalization
# Before opset 9 it was experimental, and is as onnxruntime has it.
versions: [1, 9, 13, 29]
inputs: {X: T}
outputs: {Y: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  across_channels: {type: int, default: 0, until: 9, choices: [0, 1]}
  normalize_variance: {type: int, default: 1, until: 9, choices: [0, 1]}
  axes: {type: ints, default: [0, 2, 3], since: 9}
  epsilon: {type: float, default: 1e-09, since: 29}
let:
  # As in onnxruntime, those of the usual axes that a smaller tensor lacks are left out.
  is_usual: axes == (0, 2, 3)
  over: (0, 1, 2, 3) if across_channels else tuple(axes or ())
requires:
  X: require_min_rank(X, 1)
  axes: is_usual or normalized_axes(axes, X.rank)
shape: X.shape
widen: [half]
torch: standardize(X, over, epsilon, scaled=bool(normalize_variance))
numpy: centered(X, over, epsilon if normalize_variance else None)
disputes:
  - when: >-
      X.fixed_size and np.any(X.array.astype(float).std(
      distinct_axes(X, [axis for axis in over if axis < X.rank]) or None) < 1e-3)
    because: onnxruntime gives NaN for a constant input, where the standard's epsilon gives 0.
fuzz:
  X: tensor(min_rank=1)
  axes: choice(None, axes_of(X), with_repeats(axes_of(X), X), [] if opset >= 29 else [0])
  across_channels: choice(0, 1)
  normalize_variance: choice(0, 1, 1)
  epsilon: choice(1e-9, 1e-3)
helpers:
  converting: |
    def centered(x: Array, axes: tuple[int, ...], epsilon: float | None) -> Array:
        """With an epsilon, it is also scaled."""
        if not x.size:
            return x
        axes = axes_to_reduce(x, [axis for axis in axes if axis < x.ndim], 0)
        rest = x - x.mean(axes, keepdims=True)
        return rest if epsilon is None else rest / (x.std(axes, keepdims=True) + epsilon)
  model: |
    def standardize(x: Tensor, dims: Sequence[int], eps: float, scaled: bool = True) -> Tensor:
        if not x.numel():
            return x
        present = dims_of(x, [dim for dim in dims if dim < x.ndim])
        if not scaled:  # The running mean of `std_mean` turns an infinity into NaN.
            return x - x.mean(present, keepdim=True)
        # Where x is constant, two gradients of 1 / eps cancel. A view sums them before any other.
        x = x.view_as(x)
        deviation, mean = torch.std_mean(x, present, correction=0, keepdim=True)
        return (x - mean) / (deviation + eps)
