# Generated from specs/qlinear/QLinearSigmoid.yaml. Do not edit.
from ..library.draws.basic import chance, integer, size
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.quantization import float_operand, quantized_like
from ._requantized_unary import RequantizedUnaryFamily
from onnxforge.rules.declaring import Attributes, Draw, declare


class MicrosoftQLinearSigmoidRules(RequantizedUnaryFamily):
    signature = declare(
        ("com.microsoft", "QLinearSigmoid"), [1], Attributes,
        {
            "X": "T", "X_scale": {"type": "float", "buffer": True, "scale": True},
            "X_zero_point": {"type": "T", "optional": True},
            "Y_scale": {"type": "float", "buffer": True, "scale": True},
            "Y_zero_point": {"type": "T", "optional": True},
        },
        {"Y": "T"}, {"T": ["uint8", "int8"]}, on_cuda="as its parts",
    )
    expansions = [
        lambda node, op, dequantize: quantized_like(
            op, op.Sigmoid(float_operand(op, node.X, node.X_scale, node.X_zero_point)),
            node.Y_scale, node.Y_zero_point, node.X,
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: random_codes(draw, [size(draw) for _ in range(integer(draw, 0, 3))]))
        draw.step("X_scale", lambda: random_scale(draw))
        draw.step("X_zero_point", lambda: random_zero_point(draw) if chance(draw, 0.8) else None)
        draw.step("Y_scale", lambda: random_scale(draw, about=0.01))
        draw.step("Y_zero_point", lambda: random_zero_point(draw) if chance(draw, 0.8) else None)
