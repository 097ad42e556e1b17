# Generated from specs/microsoft/QMoE.yaml. Do not edit.
from ..library.reference.experts import expert_matrices, mixed_experts


def QMoE(
    input, router_probs, fc1_experts_weights, fc1_scales, fc1_experts_bias, fc2_experts_weights,
    fc2_scales, fc2_experts_bias, fc3_experts_weights, fc3_scales, fc3_experts_bias,
    fc1_zero_points, fc2_zero_points, fc3_zero_points, router_weights, activation_alpha,
    activation_beta, activation_type, k, normalize_routing_weights, swiglu_fusion, swiglu_limit,
    expert_weight_bits, fc1_expert_weight_bits, fc2_expert_weight_bits, fc3_expert_weight_bits, **_,
):
    return mixed_experts(
        input, router_probs, router_weights,
        [
            expert_matrices(
                fc1_experts_weights, fc1_scales, fc1_zero_points,
                fc1_expert_weight_bits or expert_weight_bits,
            ),
            expert_matrices(
                fc2_experts_weights, fc2_scales, fc2_zero_points,
                fc2_expert_weight_bits or expert_weight_bits,
            ),
            expert_matrices(
                fc3_experts_weights, fc3_scales, fc3_zero_points,
                fc3_expert_weight_bits or expert_weight_bits,
            ),
        ],
        [fc1_experts_bias, fc2_experts_bias, fc3_experts_bias], k,
        bool(normalize_routing_weights) or router_weights is None, activation_type,
        (swiglu_fusion, activation_alpha, activation_beta, swiglu_limit),
    )
