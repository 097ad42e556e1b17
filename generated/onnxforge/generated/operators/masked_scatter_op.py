# Generated from specs/fused/MaskedScatter.yaml. Do not edit.
import math
from ..library.draws.basic import integer, tensor
from ._moving import MovingFamily
from onnxforge.rules.declaring import Attributes, Code, Draw, declare, rule


class MaskedScatterRules(MovingFamily):
    signature = declare(
        ("onnxforge", "MaskedScatter"), [1], Attributes, {"X": "T", "mask": "bool", "updates": "T"},
        {"Y": "T"}, {"T": ["floats", "signed", "uint8", "bool"]}, exact=True,
    )
    torch_rules = [
        rule(lambda node: Code("_0.masked_scatter(_1, _2)", node.X, node.mask, node.updates))
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step(
            "X", lambda: tensor(draw, min_rank=1, max_rank=2, fixed=True, special=True)
        )
        draw.step("mask", lambda: tensor(draw, drawn_X.shape))
        draw.step(
            "updates",
            lambda: tensor(draw, [math.prod(drawn_X.shape) + integer(draw, 0, 2)], special=True),
        )
