op: Concat
versions: [1, 4, 11, 13]
inputs: {inputs: {type: T, variadic: true}}
outputs: {concat_result: T}
types: {T: {1: [ieee], 4: [classic], 13: [classic, bfloat16]}}
attributes:
  axis: {type: int, required: {1: false, 4: true}}
moves: [inputs]
widen: [strings]
let:
  dim: 1 if axis is None else axis
shape: concatenated_shape(inputs, dim)
value: inputs[0] if len(inputs) == 1 else None
torch: torch.cat(inputs, dim=dim)
numpy: np.concatenate(inputs, dim)
fuzz:
  inputs: "[tensor(min_rank=1, special=True)]"
  axis: axis_of(inputs[0], negative=opset >= 11)
  _more: inputs.extend(tensors_like(inputs[0], integer(1, 3), axis)[1:])
helpers: |
  def concatenated_shape(tensors: Sequence[Value], axis: int) -> Any:
      shapes = [x.shape for x in tensors if has_rank(x)] or [tensors[0].shape]
      if len({len(shape) for shape in shapes}) > 1:
          raise ValueError("its inputs differ in rank")
      total = sum(shape[axis] for shape in shapes) if len(shapes) == len(tensors) else None
      columns = zip(*shapes, strict=True)
      sizes = [next((s for s in column if isinstance(s, int)), column[0]) for column in columns]
      return with_size(sizes, axis, total)
