# Generated from specs/fused/MaskedSelect.yaml. Do not edit.
from ..library.draws.basic import integer, tensor
from ._moving import MovingFamily
from onnxforge.rules.declaring import Attributes, Code, Draw, declare, rule


class MaskedSelectRules(MovingFamily):
    signature = declare(
        ("onnxforge", "MaskedSelect"), [1], Attributes, {"X": "T", "mask": "bool"}, {"Y": "T"},
        {"T": ["floats", "signed", "uint8", "bool"]}, exact=True, moves=["X"],
    )
    shape_rules = {"Y": lambda node: (None, *node.X.shape[node.mask.rank :])}
    torch_rules = [rule(lambda node: Code("_0[_1]", node.X, node.mask))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1, special=True))
        draw.step("mask", lambda: tensor(draw, drawn_X.shape[: integer(draw, 1, drawn_X.rank)]))
