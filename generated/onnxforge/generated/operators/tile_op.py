# Generated from specs/indexing/Tile.yaml. Do not edit.
from ..library.draws.basic import axis_of, choice, integer, size, tensor
from ..library.rules._tile_op import tiled_shape
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class TileRules(Operator):
    signature = declare(
        ("", "Tile"), [1, 6, 13], Attributes,
        {
            "input": "T", "repeats": {"type": {1: "T", 6: "T1"}, "python": "ints"},
            "axis": {"type": "T", "python": "int", "until": 6},
        },
        {"output": "T"},
        {"T": {1: ["ieee"], 6: ["classic"], 13: ["classic", "bfloat16"]}, "T1": ["int64"]},
        exact=True, moves=["input"], widen=["strings"],
    )
    shape_rules = {"output": lambda node: tiled_shape(node.input, node.repeats, node.axis)}
    torch_rules = [
        rule(
            when=lambda node: node.opset < 6,
            emit=lambda node: Code(
                "ops.tile_axis(_0, _1, _2)", node.input, node.repeats, node.axis
            ),
        ),
        rule(
            when=lambda node: len(node.repeats) > 0,
            emit=lambda node: Code("_0.repeat(*_1)", node.input, node.repeats),
        ),
        rule(lambda node: Code("_0.repeat(_1)", node.input, node.repeats)),
    ]
    known_value = lambda node: node.input if all((count == 1 for count in node.repeats)) else None

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input = draw.step(
            "input",
            lambda: tensor(draw, min_rank=1 if draw.opset < 6 else 0, max_size=3, special=True),
        )
        draw.step(
            "repeats",
            lambda: (
                integer(draw, 1, 3)
                if draw.opset < 6
                else [choice(draw, 1, size(draw, 0, 3)) for _ in range(drawn_input.rank)]
            ),
        )
        draw.step("axis", lambda: axis_of(draw, drawn_input, negative=False))
