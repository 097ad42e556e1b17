# Generated from specs/qlinear/MatMulNBits.yaml. Do not edit.
from ..library.draws.basic import chance, choice, integer, new_weight, size, tensor
from ..library.draws.quantization import random_codes, random_scale
from ..library.rules.blocks import as_rows, block_weight
from ..library.rules.operands import are_stored, are_weights
from ..library.rules.shapes import product_shape
from ..library.rules.validity import require_at_least, require_elements, require_shape
from onnxforge.rules.declaring import (
    Accessor, Attributes, Code, Draw, Operator, declare, guarded, rule,
)


class MicrosoftMatMulNBitsAttributes(Attributes):
    K = Accessor[int]("int", required=True)
    N = Accessor[int]("int", required=True)
    accuracy_level = Accessor[int]("int", default=0)
    bits = Accessor[int]("int", default=4, choices=(2, 3, 4, 5, 6, 7, 8))
    block_size = Accessor[int]("int", required=True)
    weight_prepacked = Accessor[int]("int", default=0)


class MicrosoftMatMulNBitsRules(Operator):
    signature = declare(
        ("com.microsoft", "MatMulNBits"), [1], MicrosoftMatMulNBitsAttributes,
        {
            "A": "T1", "B": "T2", "scales": {"type": "T1", "buffer": True},
            "zero_points": {"type": "T3", "optional": True, "buffer": True},
            "g_idx": {"type": "T4", "optional": True}, "bias": {"type": "T1", "optional": True},
        },
        {"Y": "T1"},
        {
            "T1": ["float", "float16", "bfloat16"], "T2": ["uint8"],
            "T3": ["uint8", "float16", "float", "bfloat16"], "T4": ["int32"],
        },
    )
    shape_rules = {"Y": lambda node: product_shape(node.A.shape, (node.K, node.N))}
    requirements = [
        ("block_size", lambda node: require_at_least(node.block_size, 1)),
        (
            "B",
            lambda node: require_elements(
                node.B, 0,
                node.N * -(-node.K // node.block_size) * (node.block_size * node.bits // 8),
            ),
        ),
        (
            "scales",
            lambda node: require_elements(node.scales, node.N * -(-node.K // node.block_size)),
        ),
        (
            "g_idx",
            lambda node: require_elements(
                node.g_idx, node.K, -(-node.K // node.block_size) * node.block_size
            ),
        ),
        ("bias", lambda node: require_shape(node.bias, [node.N])),
    ]
    refusals = [
        (
            lambda node: node.weight_prepacked,
            "its weight is laid out for one of onnxruntime's CUDA kernels",
        )
    ]
    disputes = [
        (
            lambda node: node.g_idx is not None and node.bits != 4,
            "With g_idx, onnxruntime reads all codes as if they had four bits.",
        ),
        (
            lambda node: (
                node.g_idx is not None
                and node.zero_points is not None
                and node.zero_points.is_integer
            ),
            "With g_idx, onnxruntime ignores packed zero points.",
        ),
    ]
    expansions = [
        guarded(
            lambda node, op, dequantize: (
                dequantize
                and are_stored(node.B, node.scales, node.zero_points, node.g_idx)
                and node.B.fixed_size
            ),
            lambda node, op, dequantize: op.Linear(
                node.A,
                block_weight(
                    node.B, node.scales, node.zero_points, node.g_idx, (node.N, node.K), node.bits,
                    node.block_size,
                ),
                node.bias,
            ),
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: (
                are_stored(node.B, node.scales, node.zero_points)
                and are_weights(node.bias)
                and node.B.fixed_size
                and (node.g_idx is None)
                and (8 % node.bits == 0)
                and (node.zero_points is None or node.zero_points.is_integer)
            ),
            module=lambda node: Code(
                "ops.BlockLinear(_0, _1, bias=_2, bits=_3, block_size=_4, zero_points=_5, accuracy_level=_6)",
                node.K, node.N, node.bias is not None, node.bits, node.block_size,
                node.zero_points is not None, node.accuracy_level,
            ),
            state=lambda node: {
                "weight": as_rows(node.B, node.N), "weight_scales": as_rows(node.scales, node.N),
                "weight_zero_points": as_rows(node.zero_points, node.N), "bias": node.bias,
            },
            emit=lambda node: Code("module(_0)", node.A),
        ),
        rule(
            lambda node: Code(
                "ops.block_linear(_0, _1, _2, features=_3, bits=_4, block_size=_5, zero_points=_6, groups=_7, bias=_8)",
                node.A, node.B, node.scales, node.N, node.bits, node.block_size, node.zero_points,
                node.g_idx, node.bias,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_bits = draw.step("bits", lambda: choice(draw, 4, 4, 4, 8, 2, 3))
        drawn_block_size = draw.step("block_size", lambda: choice(draw, 16, 32))
        drawn_K = draw.step("K", lambda: choice(draw, 16, 32, 48, 5, 41))
        drawn_N = draw.step("N", lambda: integer(draw, 1, 4))
        drawn_blocks = draw.step("_blocks", lambda: -(-drawn_K // drawn_block_size))
        drawn_A = draw.step(
            "A",
            lambda: tensor(
                draw, [*(size(draw) for _ in range(integer(draw, 0, 2))), drawn_K], low=-1, high=1,
                finite=False,
            ),
        )
        draw.step(
            "B",
            lambda: random_codes(
                draw,
                [drawn_N, drawn_blocks, drawn_block_size * drawn_bits // 8 * chance(draw, 0.95)],
            ),
        )
        draw.step(
            "scales",
            lambda: random_scale(
                draw, choice(draw, [drawn_N, drawn_blocks], [drawn_N * drawn_blocks]),
                0.1 / 2**drawn_bits,
            ),
        )
        draw.step(
            "zero_points",
            lambda: (
                None
                if chance(draw)
                else random_codes(draw, [drawn_N, -(-drawn_blocks * drawn_bits // 8)], "uint8")
                if chance(draw, 0.7)
                else tensor(
                    draw, [drawn_N, drawn_blocks], dtype=drawn_A.dtype, low=0,
                    high=2**drawn_bits - 1,
                )
            ),
        )
        draw.step(
            "g_idx",
            lambda: (
                tensor(draw, [drawn_K], low=0, high=drawn_blocks - 1)
                if chance(draw, 0.15)
                else None
            ),
        )
        draw.step("bias", lambda: new_weight(draw, [drawn_N]) if chance(draw) else None)
