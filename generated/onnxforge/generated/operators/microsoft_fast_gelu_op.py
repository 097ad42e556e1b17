# Generated from specs/microsoft/FastGelu.yaml. Do not edit.
from ..library.draws.basic import chance, new_weight, tensor
from ..library.rules.fusions import plus
from ..library.rules.validity import require_broadcast
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class MicrosoftFastGeluRules(Operator):
    signature = declare(
        ("com.microsoft", "FastGelu"), [1], Attributes,
        {"X": "T", "bias": {"type": "T", "optional": True}}, {"Y": "T"}, {"T": ["floats"]},
        on_cuda="as its parts",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    requirements = [("bias", lambda node: require_broadcast(node.bias, node.X.shape))]
    expansions = [
        lambda node, op, dequantize: op.Gelu(plus(op, node.X, node.bias), approximate="tanh")
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "F.gelu(_0, approximate='tanh')",
                (
                    (Code("_0", node.X))
                    if (node.bias is None)
                    else Code("_0 + _1", node.X, node.bias)
                ),
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1))
        draw.step("bias", lambda: new_weight(draw, drawn_X.shape[-1:]) if chance(draw) else None)
