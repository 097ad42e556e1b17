op: SkipSimplifiedLayerNormalization
extends: _skip_norm
inputs: {input: T, skip: T, gamma: T, bias: {type: T, optional: true}}
expand:
  - into: skip_normalized(op, input, skip, bias, gamma, None, epsilon, output_count, centered=False)
numpy: (*normalized_last_axis(total, gamma, None, epsilon, centered=False), total)
