op: InstanceNormalization
versions: [1, 6, 22]
inputs: {input: T, scale: T, B: T}
outputs: {output: T}
types: {T: {1: [ieee], 22: [floats]}}
attributes:
  epsilon: {type: float, default: 1e-05}
  consumed_inputs: {type: ints, until: 6}
let:
  # torch's layer rounds the mean of a half type, which ruins a channel that varies little.
  is_layer: are_weights(scale, B) and has_several_places(input) and input.dtype.bits > 16
shape: input.shape
torch:
  - when: is_layer and input.rank == 3
    module: nn.InstanceNorm1d(static(scale.shape[0]), eps=epsilon, affine=True)
    state: {weight: scale, bias: B}
    emit: module(input)
  - when: is_layer and input.rank == 4
    module: nn.InstanceNorm2d(static(scale.shape[0]), eps=epsilon, affine=True)
    state: {weight: scale, bias: B}
    emit: module(input)
  - when: is_layer and input.rank == 5
    module: nn.InstanceNorm3d(static(scale.shape[0]), eps=epsilon, affine=True)
    state: {weight: scale, bias: B}
    emit: module(input)
  - emit: group_norm(input, scale, B, epsilon)
numpy: normalized_groups(input, input.shape[1], scale, B, epsilon)
disputes:
  - when: product(input.shape[2:]) == 1
    because: onnxruntime scales before it centres, which loses digits where the variance is 0.
fuzz:
  input: tensor([size(1), integer(1, 3), *[size(1) for _ in range(integer(1, 3))]])
  scale: new_weight(input.shape[1:2])
  B: new_weight(input.shape[1:2])
  epsilon: choice(1e-5, 1e-3)
