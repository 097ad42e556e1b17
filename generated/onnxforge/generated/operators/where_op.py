# Generated from specs/elementwise/Where.yaml. Do not edit.
"""The attributes and rules of Where."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import broadcastable, choice, tensor
from ..library.rules.arithmetic import selected
from ..library.rules.operands import is_number, number_of, operand
from ..library.rules.shapes import broadcast_shapes


class WhereAttributes(Attributes):
    pass


class WhereRules(Operator):
    signature = Signature(
        domain="",
        name="Where",
        versions=(9, 16),
        inputs=(
            Parameter(name="condition", type={0: "B"}),
            Parameter(name="X", type={0: "T"}),
            Parameter(name="Y", type={0: "T"}),
        ),
        outputs=(Parameter(name="output", type={0: "T"}),),
        types={"B": {0: ("bool",)}, "T": {9: ("classic",), 16: ("classic", "bfloat16")}},
        exact=True,
        on_cuda="generated kernel",
        widen=("unsigned", "strings"),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.condition = self.find_input("condition")
        self.X = self.find_input("X")
        self.Y = self.find_input("Y")

    def shape_of_output(self) -> Any:
        return broadcast_shapes(self.condition.shape, self.X.shape, self.Y.shape)

    shape_rules: ClassVar = {"output": shape_of_output}

    def known_value(self) -> Any:
        return selected(self.condition, self.X, self.Y)

    def torch_0(self) -> Lowering | None:
        if is_number(self.X) and is_number(self.Y) and (self.X.rank == 0):
            return Lowering(
                Code("torch.where(_0, _1, _2)", self.condition, number_of(self.X), self.Y)
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code(
                "torch.where(_0, _1, _2)",
                self.condition,
                operand(self.X, self.Y),
                operand(self.Y, self.X),
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Where_0", [], [self.condition, self.X, self.Y])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, max_rank=choice(draw, 0, 4, 4), special=True))
        draw.step(
            "Y", lambda: tensor(draw, broadcastable(draw, drawn_X.shape, grow=False), special=True)
        )
        draw.step("condition", lambda: tensor(draw, broadcastable(draw, drawn_X.shape)))
