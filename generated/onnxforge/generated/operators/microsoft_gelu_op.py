# Generated from specs/microsoft/Gelu.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class MicrosoftGeluRules(Operator):
    signature = declare(
        ("com.microsoft", "Gelu"), [1], Attributes, {"X": "T"}, {"Y": "T"}, {"T": ["floats"]},
        on_cuda="as its parts",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    expansions = [lambda node, op, dequantize: op.Gelu(node.X)]
    torch_rules = [rule(lambda node: Code("F.gelu(_0)", node.X))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, infinities=False))
