# Generated from specs/qlinear/MatMulIntegerToFloat.yaml. Do not edit.
from ..library.draws.basic import chance, choice, integer, new_weight, size
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.quantization import float_operand, has_wide_pairs
from onnxforge.core.types import DType
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare, guarded


class MicrosoftMatMulIntegerToFloatRules(Operator):
    signature = declare(
        ("com.microsoft", "MatMulIntegerToFloat"), [1], Attributes,
        {
            "A": "T1", "B": "T2", "a_scale": {"type": "T3", "buffer": True, "scale": True},
            "b_scale": {"type": "T3", "buffer": True, "scale": True},
            "a_zero_point": {"type": "T1", "optional": True},
            "b_zero_point": {"type": "T2", "optional": True},
            "bias": {"type": "T3", "optional": True},
        },
        {"Y": "T3"},
        {"T1": ["int8", "uint8"], "T2": ["int8", "uint8"], "T3": ["float", "float16"]},
        on_cuda="as its parts",
    )
    disputes = [
        (
            lambda node: has_wide_pairs(node.A, node.B),
            "Without VNNI, onnxruntime on x86 saturates each pair of products to 16 bits.",
        )
    ]
    expansions = [
        guarded(
            lambda node, op, dequantize: (
                dequantize and node.a_scale.fixed_size == 1 and (node.b_scale.rank <= 1)
            ),
            lambda node, op, dequantize: (
                op.MatMul(
                    float_operand(op, node.A, node.a_scale, node.a_zero_point),
                    float_operand(op, node.B, node.b_scale, node.b_zero_point, -1),
                )
                if node.bias is None
                else op.Add(
                    op.MatMul(
                        float_operand(op, node.A, node.a_scale, node.a_zero_point),
                        float_operand(op, node.B, node.b_scale, node.b_zero_point, -1),
                    ),
                    node.bias,
                )
            ),
        ),
        lambda node, op, dequantize: (
            op.CastLike(
                op.Mul(
                    op.Cast(
                        op.MatMulInteger(node.A, node.B, node.a_zero_point, node.b_zero_point),
                        to=DType.FLOAT.code,
                    ),
                    op.Mul(
                        op.Cast(node.a_scale, to=DType.FLOAT.code),
                        op.Cast(node.b_scale, to=DType.FLOAT.code),
                    ),
                ),
                node.a_scale,
            )
            if node.bias is None
            else op.Add(
                op.CastLike(
                    op.Mul(
                        op.Cast(
                            op.MatMulInteger(node.A, node.B, node.a_zero_point, node.b_zero_point),
                            to=DType.FLOAT.code,
                        ),
                        op.Mul(
                            op.Cast(node.a_scale, to=DType.FLOAT.code),
                            op.Cast(node.b_scale, to=DType.FLOAT.code),
                        ),
                    ),
                    node.a_scale,
                ),
                node.bias,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step(
            "A",
            lambda: random_codes(
                draw, [*[size(draw) for _ in range(integer(draw, 1, 2))], size(draw, 1)]
            ),
        )
        drawn_B = draw.step("B", lambda: random_codes(draw, [drawn_A.shape[-1], size(draw, 1)]))
        drawn_a_scale = draw.step(
            "a_scale", lambda: random_scale(draw, choice(draw, [], [1]), 0.01)
        )
        drawn_b_scale = draw.step(
            "b_scale", lambda: random_scale(draw, choice(draw, [], drawn_B.shape[1:]), 0.01)
        )
        draw.step(
            "a_zero_point",
            lambda: random_zero_point(draw, drawn_a_scale.shape) if chance(draw, 0.7) else None,
        )
        draw.step(
            "b_zero_point",
            lambda: random_zero_point(draw, drawn_b_scale.shape) if chance(draw, 0.7) else None,
        )
        draw.step("bias", lambda: new_weight(draw, drawn_B.shape[1:]) if chance(draw) else None)
