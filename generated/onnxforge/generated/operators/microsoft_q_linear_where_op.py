# Generated from specs/qlinear/QLinearWhere.yaml. Do not edit.
from ..library.draws.basic import broadcastable, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.quantization import float_operand
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare


class MicrosoftQLinearWhereRules(Operator):
    signature = declare(
        ("com.microsoft", "QLinearWhere"), [1], Attributes,
        {
            "condition": "B", "X": "T", "x_scale": {"type": "TF", "buffer": True, "scale": True},
            "x_zero_point": "T", "Y": "T", "y_scale": {"type": "TF", "buffer": True, "scale": True},
            "y_zero_point": "T", "z_scale": {"type": "TF", "buffer": True, "scale": True},
            "z_zero_point": "T",
        },
        {"Z": "T"}, {"B": ["bool"], "TF": ["float"], "T": ["uint8", "int8"]},
        on_cuda="as its parts",
    )
    expansions = [
        lambda node, op, dequantize: op.QuantizeLinear(
            op.Where(
                node.condition, float_operand(op, node.X, node.x_scale, node.x_zero_point),
                float_operand(op, node.Y, node.y_scale, node.y_zero_point),
            ),
            node.z_scale, node.z_zero_point,
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_condition = draw.step("condition", lambda: tensor(draw))
        draw.step(
            "X", lambda: random_codes(draw, broadcastable(draw, drawn_condition.shape, grow=False))
        )
        draw.step("x_scale", lambda: random_scale(draw))
        draw.step("x_zero_point", lambda: random_zero_point(draw))
        draw.step("Y", lambda: random_codes(draw, broadcastable(draw, drawn_condition.shape)))
        draw.step("y_scale", lambda: random_scale(draw))
        draw.step("y_zero_point", lambda: random_zero_point(draw))
        draw.step("z_scale", lambda: random_scale(draw))
        draw.step("z_zero_point", lambda: random_zero_point(draw))
