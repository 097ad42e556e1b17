op: Embedding
domain: onnxforge
versions: [1]
inputs: {weight: T, indices: Tind}
outputs: {Y: T}
types: {T: [floats], Tind: [int32, int64]}
shape: (*indices.shape, weight.shape[1])
exact: true
torch:
  - when: are_weights(weight)
    module: nn.Embedding(*static(weight.shape))
    state: {weight: weight}
    emit: >-
      module(indices) if static(indices.is_nonnegative)
      else module(wrap_negative(indices, static(weight.shape[0])))
  - emit: weight[indices]
numpy: weight[indices]
fuzz:
  weight: new_weight([size(1), size(1)])
  indices: tensor(max_rank=2, low=-weight.shape[0], high=weight.shape[0] - 1)
helpers:
  model: |
    def wrap_negative(indices: Tensor, num_embeddings: int) -> Tensor:
        """ONNX counts a negative index from the end, where `nn.Embedding` would reject it."""
        return torch.where(indices < 0, indices + num_embeddings, indices)
