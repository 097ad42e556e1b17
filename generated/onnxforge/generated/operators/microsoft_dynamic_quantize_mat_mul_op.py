# Generated from specs/qlinear/DynamicQuantizeMatMul.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import chance, choice, integer, new_weight, size, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules._microsoft_dynamic_quantize_mat_mul_op import quantize_and_multiply
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare


class MicrosoftDynamicQuantizeMatMulRules(Operator):
    signature = declare(
        ("com.microsoft", "DynamicQuantizeMatMul"), [1], Attributes,
        {
            "A": "T1", "B": "T2", "b_scale": {"type": "T1", "buffer": True, "scale": True},
            "b_zero_point": {"type": "T2", "optional": True},
            "bias": {"type": "T1", "optional": True},
        },
        {"Y": "T1"}, {"T1": ["float"], "T2": ["int8", "uint8"]}, exact=True, on_cuda="as its parts",
    )
    disputes = [
        (
            lambda node: node.B.dtype == "int8" and np.abs(node.B.array.astype(int)).max() > 64,
            "Without VNNI, onnxruntime on x86 saturates each pair of products to 16 bits.",
        )
    ]
    expansions = [
        lambda node, op, dequantize: quantize_and_multiply(
            op, node.A, node.B, node.b_scale, node.b_zero_point, node.bias
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step(
            "A", lambda: tensor(draw, [*[None] * integer(draw, 1, 2), size(draw, 1)], finite=True)
        )
        drawn_B = draw.step("B", lambda: random_codes(draw, [drawn_A.shape[-1], size(draw, 1)]))
        drawn_b_scale = draw.step(
            "b_scale", lambda: random_scale(draw, choice(draw, [], drawn_B.shape[1:]), 0.01)
        )
        draw.step(
            "b_zero_point",
            lambda: random_zero_point(draw, drawn_b_scale.shape) if chance(draw, 0.7) else None,
        )
        draw.step("bias", lambda: new_weight(draw, drawn_B.shape[1:]) if chance(draw) else None)
