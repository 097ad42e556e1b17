# Generated from specs/microsoft/BiasGelu.yaml. Do not edit.
from ..library.draws.basic import new_weight, tensor
from ..library.rules.validity import require_broadcast
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class MicrosoftBiasGeluRules(Operator):
    signature = declare(
        ("com.microsoft", "BiasGelu"), [1], Attributes, {"A": "T", "B": "T"}, {"C": "T"},
        {"T": ["floats"]}, on_cuda="as its parts",
    )
    shape_rules = {"C": lambda node: node.A.shape}
    requirements = [("B", lambda node: require_broadcast(node.B, node.A.shape))]
    expansions = [lambda node, op, dequantize: op.Gelu(op.Add(node.A, node.B))]
    torch_rules = [rule(lambda node: Code("F.gelu(_0 + _1)", node.A, node.B))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step("A", lambda: tensor(draw, min_rank=1, infinities=False))
        draw.step("B", lambda: new_weight(draw, drawn_A.shape[-1:]))
