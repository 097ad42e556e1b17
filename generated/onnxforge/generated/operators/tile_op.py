# Generated from specs/indexing/Tile.yaml. Do not edit.
"""The attributes and rules of Tile."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import axis_of, choice, integer, size, tensor
from ..library.rules._tile_op import tiled_shape


class TileAttributes(Attributes):
    pass


class TileRules(Operator):
    signature = Signature(
        domain="",
        name="Tile",
        versions=(1, 6, 13),
        inputs=(
            Parameter(name="input", type={0: "T"}),
            Parameter(name="repeats", type={1: "T", 6: "T1"}, python="ints"),
            Parameter(name="axis", type={0: "T"}, python="int", until=6),
        ),
        outputs=(Parameter(name="output", type={0: "T"}),),
        types={
            "T": {1: ("ieee",), 6: ("classic",), 13: ("classic", "bfloat16")},
            "T1": {0: ("int64",)},
        },
        exact=True,
        moves=("input",),
        widen=("strings",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.input = self.find_input("input")
        self.repeats = self.find_input("repeats")
        self.axis = self.find_input("axis")

    def shape_of_output(self) -> Any:
        return tiled_shape(self.input, self.repeats, self.axis)

    shape_rules: ClassVar = {"output": shape_of_output}

    def known_value(self) -> Any:
        return self.input if all((count == 1 for count in self.repeats)) else None

    def torch_0(self) -> Lowering | None:
        if self.opset < 6:
            return Lowering(Code("ops.tile_axis(_0, _1, _2)", self.input, self.repeats, self.axis))
        return None

    def torch_1(self) -> Lowering | None:
        if len(self.repeats) > 0:
            return Lowering(Code("_0.repeat(*_1)", self.input, self.repeats))
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("_0.repeat(_1)", self.input, self.repeats))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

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
