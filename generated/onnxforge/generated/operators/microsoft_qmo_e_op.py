# Generated from specs/microsoft/QMoE.yaml. Do not edit.
import math
from ..library.draws._microsoft_qmo_e_op import expert_scales, expert_zero_points
from ..library.draws.attention import router_logits
from ..library.draws.basic import chance, choice, integer, maybe, new_weight, number, size, tensor
from ..library.draws.quantization import random_codes
from ..library.rules.validity import require_rank, require_shape
from ._experts import ExpertsFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, declare, rule


class MicrosoftQMoEAttributes(Attributes):
    activation_alpha = Accessor[float]("float", default=1.0)
    activation_beta = Accessor[float]("float", default=0.0)
    activation_type = Accessor[str](
        "string", default="relu", choices=("relu", "gelu", "silu", "swiglu", "identity")
    )
    k = Accessor[int]("int", default=1)
    normalize_routing_weights = Accessor[int]("int", default=0)
    swiglu_fusion = Accessor[int]("int", default=0, choices=(0, 1, 2))
    swiglu_limit = Accessor[float | None]("float")
    swiglu_limit_after_activation = Accessor[int]("int", default=0)
    use_sparse_mixer = Accessor[int]("int", default=0)
    accuracy_level = Accessor[int]("int", default=0)
    block_size = Accessor[int | None]("int")
    expert_weight_bits = Accessor[int]("int", default=4, choices=(2, 3, 4, 8))
    fc1_expert_weight_bits = Accessor[int | None]("int")
    fc2_expert_weight_bits = Accessor[int | None]("int")
    fc3_expert_weight_bits = Accessor[int | None]("int")
    quant_type = Accessor[str]("string", default="int")
    weights_prepacked = Accessor[int]("int", default=-1)


class MicrosoftQMoERules(ExpertsFamily):
    signature = declare(
        ("com.microsoft", "QMoE"), [1], MicrosoftQMoEAttributes,
        {
            "input": "T", "router_probs": "T", "fc1_experts_weights": "T1",
            "fc1_scales": {"type": "T2", "optional": True, "buffer": True},
            "fc1_experts_bias": {"type": "T", "optional": True}, "fc2_experts_weights": "T1",
            "fc2_scales": {"type": "T2", "optional": True, "buffer": True},
            "fc2_experts_bias": {"type": "T", "optional": True},
            "fc3_experts_weights": {"type": "T1", "optional": True},
            "fc3_scales": {"type": "T2", "optional": True, "buffer": True},
            "fc3_experts_bias": {"type": "T", "optional": True},
            "fc1_zero_points": {"type": "T1", "optional": True},
            "fc2_zero_points": {"type": "T1", "optional": True},
            "fc3_zero_points": {"type": "T1", "optional": True},
            "router_weights": {"type": "T", "optional": True},
        },
        {"output": "T"},
        {
            "T": ["float", "float16", "bfloat16"], "T1": ["uint8"],
            "T2": ["float", "float16", "bfloat16"],
        },
        widen=["half"],
    )
    let_bits2 = property(lambda node: node.fc2_expert_weight_bits or node.expert_weight_bits)
    let_bits1 = property(lambda node: node.fc1_expert_weight_bits or node.expert_weight_bits)
    let_bits3 = property(lambda node: node.fc3_expert_weight_bits or node.expert_weight_bits)
    let_normalizes = property(
        lambda node: bool(node.normalize_routing_weights) or node.router_weights is None
    )
    requirements = [
        ("input", lambda node: require_rank(node.input, 2, 3)),
        ("router_probs", lambda node: require_rank(node.router_probs, 2)),
        (
            "k",
            lambda node: 0 < node.k <= node.router_probs.shape[1],
            "0 < k <= router_probs.shape[1]",
        ),
        (
            "fc2_experts_weights",
            lambda node: require_shape(
                node.fc2_experts_weights, (node.router_probs.shape[1], node.input.shape[-1], None)
            ),
        ),
        (
            "fc1_experts_weights",
            lambda node: require_shape(
                node.fc1_experts_weights,
                (
                    node.router_probs.shape[1],
                    node.fc2_experts_weights.shape[2]
                    * 8
                    // node.let_bits2
                    * (1 + node.let_is_fused), node.input.shape[-1] * node.let_bits1 // 8,
                ),
            ),
        ),
    ]
    refusals = [
        (
            lambda node: node.use_sparse_mixer or node.swiglu_limit_after_activation,
            "use_sparse_mixer and swiglu_limit_after_activation are not supported",
        ),
        (lambda node: node.quant_type != "int", "only experts of integer codes are supported"),
        (
            lambda node: node.weights_prepacked == 1,
            "its weights are laid out for one of onnxruntime's CUDA kernels",
        ),
        (
            lambda node: (
                node.fc1_scales is None
                or node.fc2_scales is None
                or (node.fc3_experts_weights is None) != (node.fc3_scales is None)
            ),
            "each weight needs its scales",
        ),
    ]
    disputes = [
        (
            lambda node: (
                node.block_size
                and (
                    8 in (node.let_bits1, node.let_bits2, node.let_bits3)
                    or node.accuracy_level == 4
                )
            ),
            "With stored blocks of 8-bit codes, or at that level, onnxruntime rounds the activations to 8 bits. ORT_QMOE_CPU_QNBIT_GEMM=0 turns that off.",
        )
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.mixture_of_experts(_0, _1, ops.packed_experts(_2, _3, bias=_4, zero_points=_5, bits=_6), ops.packed_experts(_7, _8, bias=_9, zero_points=_10, bits=_11), linear=_12, shares=_13, **_14)",
                node.input, node.router_probs, node.fc1_experts_weights, node.fc1_scales,
                node.fc1_experts_bias, node.fc1_zero_points, node.let_bits1,
                node.fc2_experts_weights, node.fc2_scales, node.fc2_experts_bias,
                node.fc2_zero_points, node.let_bits2,
                (
                    (Code("None"))
                    if (node.fc3_experts_weights is None)
                    else Code(
                        "ops.packed_experts(_0, _1, bias=_2, zero_points=_3, bits=_4)",
                        node.fc3_experts_weights, node.fc3_scales, node.fc3_experts_bias,
                        node.fc3_zero_points, node.let_bits3,
                    )
                ),
                node.router_weights, node.let_options,
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_activation_type = draw.step(
            "activation_type",
            lambda: choice(draw, "relu", "gelu", "silu", "swiglu", "swiglu", "identity"),
        )
        drawn_gated = draw.step("_gated", lambda: drawn_activation_type == "swiglu")
        drawn_third = draw.step(
            "_third", lambda: drawn_activation_type in ("silu", "swiglu") and chance(draw, 0.2)
        )
        drawn_swiglu_fusion = draw.step(
            "swiglu_fusion",
            lambda: choice(draw, 1, 1, 2) if drawn_gated and (not drawn_third) else 0,
        )
        draw.step("activation_alpha", lambda: choice(draw, 1.0, 1.702) if drawn_gated else None)
        draw.step("activation_beta", lambda: choice(draw, 0.0, 1.0) if drawn_gated else None)
        draw.step(
            "swiglu_limit", lambda: maybe(draw, number(draw, 0.2, 2)) if drawn_gated else None
        )
        draw.step("normalize_routing_weights", lambda: choice(draw, 0, 1))
        drawn_experts = draw.step("_experts", lambda: integer(draw, 1, 4))
        draw.step("k", lambda: integer(draw, 1, drawn_experts))
        drawn_width = draw.step("_width", lambda: choice(draw, 16, 32))
        drawn_inner = draw.step("_inner", lambda: choice(draw, 16, 32))
        drawn_rows = draw.step("_rows", lambda: drawn_inner * (2 if drawn_swiglu_fusion else 1))
        drawn_tokens = draw.step(
            "_tokens",
            lambda: choice(draw, [size(draw, 1)], [integer(draw, 1, 2), integer(draw, 1, 3)]),
        )
        drawn_input = draw.step(
            "input",
            lambda: tensor(
                draw, [*drawn_tokens, drawn_width], low=-1, high=1, finite=True, new=True
            ),
        )
        drawn_router_probs = draw.step(
            "router_probs",
            lambda: router_logits(
                draw,
                [
                    drawn_tokens[0] if len(drawn_tokens) == 1 else math.prod(drawn_tokens),
                    drawn_experts,
                ],
                drawn_input.dtype,
            ),
        )
        draw.step(
            "fc1_experts_bias",
            lambda: new_weight(draw, [drawn_experts, drawn_rows]) if chance(draw) else None,
        )
        draw.step(
            "fc2_experts_bias",
            lambda: new_weight(draw, [drawn_experts, drawn_width]) if chance(draw) else None,
        )
        draw.step(
            "fc3_experts_bias",
            lambda: (
                new_weight(draw, [drawn_experts, drawn_inner])
                if drawn_third and chance(draw)
                else None
            ),
        )
        draw.step("T2", lambda: drawn_input.dtype)
        drawn_expert_weight_bits = draw.step("expert_weight_bits", lambda: choice(draw, 4, 4, 8, 2))
        drawn_block_size = draw.step("block_size", lambda: maybe(draw, 16))
        drawn_points = draw.step("_points", lambda: chance(draw, 0.3))
        drawn_fc1_experts_weights = draw.step(
            "fc1_experts_weights",
            lambda: random_codes(
                draw, [drawn_experts, drawn_rows, drawn_width * drawn_expert_weight_bits // 8]
            ),
        )
        drawn_fc2_experts_weights = draw.step(
            "fc2_experts_weights",
            lambda: random_codes(
                draw, [drawn_experts, drawn_width, drawn_inner * drawn_expert_weight_bits // 8]
            ),
        )
        drawn_fc3_experts_weights = draw.step(
            "fc3_experts_weights",
            lambda: (
                random_codes(
                    draw, [drawn_experts, drawn_inner, drawn_width * drawn_expert_weight_bits // 8]
                )
                if drawn_third
                else None
            ),
        )
        drawn_fc1_scales = draw.step(
            "fc1_scales",
            lambda: expert_scales(
                draw, drawn_fc1_experts_weights, drawn_expert_weight_bits, drawn_block_size
            ),
        )
        drawn_fc2_scales = draw.step(
            "fc2_scales",
            lambda: expert_scales(
                draw, drawn_fc2_experts_weights, drawn_expert_weight_bits, drawn_block_size
            ),
        )
        draw.step(
            "fc3_scales",
            lambda: (
                expert_scales(
                    draw, drawn_fc3_experts_weights, drawn_expert_weight_bits, drawn_block_size
                )
                if drawn_third
                else None
            ),
        )
        draw.step(
            "fc1_zero_points",
            lambda: (
                expert_zero_points(draw, drawn_fc1_scales, drawn_expert_weight_bits)
                if drawn_points
                else None
            ),
        )
        draw.step(
            "fc2_zero_points",
            lambda: (
                expert_zero_points(draw, drawn_fc2_scales, drawn_expert_weight_bits)
                if drawn_points
                else None
            ),
        )
        draw.step(
            "router_weights",
            lambda: (
                tensor(draw, drawn_router_probs.shape, low=0.1, high=1)
                if chance(draw, 0.2)
                else None
            ),
        )
