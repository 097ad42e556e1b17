# This follows onnxruntime's CPU kernel. The codes have a row for each output, low bits first, and the
# softmax is over the chosen experts alone, whatever `normalize_routing_weights` says.
op: QMoE
extends: _experts
inputs:
  input: T
  router_probs: T
  fc1_experts_weights: T1
  fc1_scales: {type: T2, optional: true, buffer: true}
  fc1_experts_bias: {type: T, optional: true}
  fc2_experts_weights: T1
  fc2_scales: {type: T2, optional: true, buffer: true}
  fc2_experts_bias: {type: T, optional: true}
  fc3_experts_weights: {type: T1, optional: true}
  fc3_scales: {type: T2, optional: true, buffer: true}
  fc3_experts_bias: {type: T, optional: true}
  fc1_zero_points: {type: T1, optional: true}
  fc2_zero_points: {type: T1, optional: true}
  fc3_zero_points: {type: T1, optional: true}
  router_weights: {type: T, optional: true}
types: {T: [float, float16, bfloat16], T1: [uint8], T2: [float, float16, bfloat16]}
attributes:
  # The least accuracy that will do. The products are always taken in float.
  accuracy_level: {type: int, default: 0}
  block_size: {type: int}
  expert_weight_bits: {type: int, default: 4, choices: [2, 3, 4, 8]}
  fc1_expert_weight_bits: {type: int}
  fc2_expert_weight_bits: {type: int}
  fc3_expert_weight_bits: {type: int}
  quant_type: {type: string, default: int}
  weights_prepacked: {type: int, default: -1}
let:
  normalizes: bool(normalize_routing_weights) or router_weights is None
  bits1: fc1_expert_weight_bits or expert_weight_bits
  bits2: fc2_expert_weight_bits or expert_weight_bits
  bits3: fc3_expert_weight_bits or expert_weight_bits
requires:
  fc2_experts_weights: require_shape(fc2_experts_weights, (router_probs.shape[1], input.shape[-1], None))
  fc1_experts_weights: >-
    require_shape(fc1_experts_weights, (router_probs.shape[1],
    fc2_experts_weights.shape[2] * 8 // bits2 * (1 + is_fused), input.shape[-1] * bits1 // 8))
refuse:
  - when: use_sparse_mixer or swiglu_limit_after_activation
    because: use_sparse_mixer and swiglu_limit_after_activation are not supported
  - when: quant_type != "int"
    because: only experts of integer codes are supported
  - when: weights_prepacked == 1
    because: its weights are laid out for one of onnxruntime's CUDA kernels
  - when: fc1_scales is None or fc2_scales is None or (fc3_experts_weights is None) != (fc3_scales is None)
    because: each weight needs its scales
disputes:
  - when: block_size and (8 in (bits1, bits2, bits3) or accuracy_level == 4)
    because: >-
      With stored blocks of 8-bit codes, or at that level, onnxruntime rounds the activations to 8 bits.
      ORT_QMOE_CPU_QNBIT_GEMM=0 turns that off.
torch: >-
  mixture_of_experts(input, router_probs,
  packed_experts(fc1_experts_weights, fc1_scales, bias=fc1_experts_bias, zero_points=fc1_zero_points, bits=bits1),
  packed_experts(fc2_experts_weights, fc2_scales, bias=fc2_experts_bias, zero_points=fc2_zero_points, bits=bits2),
  linear=None if fc3_experts_weights is None else
  packed_experts(fc3_experts_weights, fc3_scales, bias=fc3_experts_bias, zero_points=fc3_zero_points, bits=bits3),
  shares=router_weights, **static(options))
numpy: >-
  mixed_experts(input, router_probs, router_weights,
  [expert_matrices(fc1_experts_weights, fc1_scales, fc1_zero_points, bits1),
  expert_matrices(fc2_experts_weights, fc2_scales, fc2_zero_points, bits2),
  expert_matrices(fc3_experts_weights, fc3_scales, fc3_zero_points, bits3)],
  [fc1_experts_bias, fc2_experts_bias, fc3_experts_bias], k, normalizes, activation_type,
  swiglu)
fuzz:
  T2: input.dtype
  expert_weight_bits: choice(4, 4, 8, 2)
  block_size: maybe(16)
  _points: chance(0.3)
  fc1_experts_weights: random_codes([_experts, _rows, _width * expert_weight_bits // 8])
  fc2_experts_weights: random_codes([_experts, _width, _inner * expert_weight_bits // 8])
  fc3_experts_weights: random_codes([_experts, _inner, _width * expert_weight_bits // 8]) if _third else None
  fc1_scales: expert_scales(fc1_experts_weights, expert_weight_bits, block_size)
  fc2_scales: expert_scales(fc2_experts_weights, expert_weight_bits, block_size)
  fc3_scales: expert_scales(fc3_experts_weights, expert_weight_bits, block_size) if _third else None
  fc1_zero_points: expert_zero_points(fc1_scales, expert_weight_bits) if _points else None
  fc2_zero_points: expert_zero_points(fc2_scales, expert_weight_bits) if _points else None
  router_weights: tensor(router_probs.shape, low=0.1, high=1) if chance(0.2) else None
helpers:
  converting: |
    def expert_scales(draw: Draw, weight: Sample, bits: int, block_size: int | None) -> Sample:
        blocks = [weight.shape[2] * 8 // bits // block_size] if block_size else []
        return random_scale(draw, [*weight.shape[:2], *blocks], 0.3 / 2**bits)

    def expert_zero_points(draw: Draw, scales: Sample, bits: int) -> Sample:
        return random_codes(draw, [*scales.shape[:-1], -(-scales.shape[-1] * bits // 8)])
