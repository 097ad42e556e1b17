# Generated from specs/microsoft/MoE.yaml. Do not edit.
from ..library.reference.experts import mixed_experts


def MoE(
    input, router_probs, fc1_experts_weights, fc1_experts_bias, fc2_experts_weights,
    fc2_experts_bias, fc3_experts_weights, fc3_experts_bias, activation_alpha, activation_beta,
    activation_type, k, normalize_routing_weights, swiglu_fusion, swiglu_limit, **_,
):
    return mixed_experts(
        input, router_probs, None, [fc1_experts_weights, fc2_experts_weights, fc3_experts_weights],
        [fc1_experts_bias, fc2_experts_bias, fc3_experts_bias], k, normalize_routing_weights,
        activation_type, (swiglu_fusion, activation_alpha, activation_beta, swiglu_limit),
    )
