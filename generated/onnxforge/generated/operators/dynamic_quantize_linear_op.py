# Generated from specs/quantization/DynamicQuantizeLinear.yaml. Do not edit.
from ..library.draws.basic import choice, tensor
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class DynamicQuantizeLinearRules(Operator):
    signature = declare(
        ("", "DynamicQuantizeLinear"), [11], Attributes, {"x": "T1"},
        {
            "y": "T2", "y_scale": {"type": "float", "buffer": True, "scale": True},
            "y_zero_point": "T2",
        },
        {"T1": ["float"], "T2": ["uint8"]}, exact=True,
    )
    shape_rules = {
        "y": lambda node: node.x.shape,
        **dict.fromkeys(["y_scale", "y_zero_point"], lambda node: ()),
    }
    torch_rules = [rule(lambda node: Code("ops.quantize_dynamically(_0)", node.x))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "x",
            lambda: choice(
                draw, tensor(draw, finite=True), tensor(draw, finite=True), tensor(draw, low=0),
                tensor(draw, high=0), tensor(draw, low=0, high=0),
            ),
        )
