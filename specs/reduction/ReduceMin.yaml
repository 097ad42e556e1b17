op: ReduceMin
extends: _extreme
value: data if is_noop else reduced_numbers("min", data, axes, keepdims)
torch:
  - when: not is_noop and all(data.shape[axis] > 0 for axis in axes or range(data.rank))
    emit: data.amin(dims, keepdim=keep)
  - emit: reduce_min(data, axes, keepdim=keep, noop=noop)
numpy: extreme_over(data, over, keepdims, largest=False)
