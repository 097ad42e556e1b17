# Generated from specs/fused/Linear.yaml. Do not edit.
from ..library.draws.basic import chance, new_weight, size, tensor
from ..library.rules.operands import are_weights
from ..library.rules.shapes import product_shape
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class LinearRules(Operator):
    signature = declare(
        ("onnxforge", "Linear"), [1], Attributes,
        {"X": "T", "weight": "T", "bias": {"type": "T", "optional": True}}, {"Y": "T"},
        {"T": ["floats"]},
    )
    shape_rules = {"Y": lambda node: product_shape(node.X.shape, node.weight.shape[::-1])}
    torch_rules = [
        rule(
            when=lambda node: are_weights(node.weight, node.bias),
            module=lambda node: Code(
                "nn.Linear(*_0, bias=_1)", node.weight.shape[::-1], node.bias is not None
            ),
            state=lambda node: {"weight": node.weight, "bias": node.bias},
            emit=lambda node: Code("module(_0)", node.X),
        ),
        rule(lambda node: Code("F.linear(_0, _1, bias=_2)", node.X, node.weight, node.bias)),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1))
        drawn_weight = draw.step(
            "weight", lambda: new_weight(draw, [size(draw), drawn_X.shape[-1]])
        )
        draw.step(
            "bias", lambda: new_weight(draw, drawn_weight.shape[:1]) if chance(draw) else None
        )
