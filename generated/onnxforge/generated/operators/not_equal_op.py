# Generated from specs/fused/NotEqual.yaml. Do not edit.
from ..library.draws.basic import broadcastable, tensor
from ..library.rules.operands import operand
from ..library.rules.shapes import broadcast_shapes
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class NotEqualRules(Operator):
    signature = declare(
        ("onnxforge", "NotEqual"), [1], Attributes, {"A": "T", "B": "T"}, {"C": "bool"},
        {"T": ["floats", "signed", "uint8", "bool"]}, exact=True, elementwise=True,
        on_cuda="generated kernel",
    )
    shape_rules = {"C": lambda node: broadcast_shapes(node.A.shape, node.B.shape)}
    torch_rules = [
        rule(lambda node: Code("_0 != _1", operand(node.A, node.B), operand(node.B, node.A)))
    ]
    cuda_rules = [lambda node: DeviceCall("NotEqual_0", [], [node.A, node.B])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step("A", lambda: tensor(draw, special=True))
        draw.step("B", lambda: tensor(draw, broadcastable(draw, drawn_A.shape), special=True))
