# Generated from specs/indexing/NonZero.yaml. Do not edit.
from ..library.draws.basic import tensor
from ..library.rules.shapes import has_rank
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class NonZeroRules(Operator):
    signature = declare(
        ("", "NonZero"), [9, 13], Attributes, {"X": "T"}, {"Y": "int64"},
        {"T": {9: ["classic"], 13: ["classic", "bfloat16"]}}, exact=True,
        widen=["unsigned", "strings"],
    )
    shape_rules = {"Y": lambda node: (node.X.rank if has_rank(node.X) else None, None)}
    disputes = [
        (
            lambda node: node.X.rank == 0,
            "onnxruntime gives a scalar one coordinate, where the standard gives it none.",
        )
    ]
    torch_rules = [rule(lambda node: Code("_0.nonzero().T", node.X))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
