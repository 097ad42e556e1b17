# Generated from specs/elementwise/BitShift.yaml. Do not edit.
"""The attributes and rules of BitShift."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import broadcastable, chance, choice, tensor
from ..library.rules.operands import operand
from ..library.rules.shapes import broadcast_shapes


class BitShiftAttributes(Attributes):
    @property
    def direction(self) -> str:
        return self.get_string("direction", REQUIRED)


class BitShiftRules(Operator):
    signature = Signature(
        domain="",
        name="BitShift",
        versions=(11, 28),
        inputs=(
            Parameter(name="X", type={0: "T"}),
            Parameter(name="Y", type={0: "T"}),
        ),
        outputs=(Parameter(name="Z", type={0: "T"}),),
        attributes=(
            AttributeSpec(
                name="direction", type={0: "string"}, required={0: True}, choices=("LEFT", "RIGHT")
            ),
        ),
        types={"T": {11: ("unsigned",), 28: ("integers",)}},
        exact=True,
        on_cuda="generated kernel",
        widen=("unsigned",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = BitShiftAttributes(node)
        self.X = self.find_input("X")
        self.Y = self.find_input("Y")
        self.direction: Any = attributes.direction

    def shape_of_Z(self) -> Any:
        return broadcast_shapes(self.X.shape, self.Y.shape)

    shape_rules: ClassVar = {"Z": shape_of_Z}

    def torch_0(self) -> Lowering | None:
        if self.direction == "LEFT":
            return Lowering(Code("_0 << _1", self.X, operand(self.Y, self.X)))
        return None

    def torch_1(self) -> Lowering | None:
        if self.X.dtype == "uint64":
            return Lowering(Code("ops.shift_right_uint64(_0, _1)", self.X, self.Y))
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("_0 >> _1", self.X, operand(self.Y, self.X)))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    def cuda_0(self) -> DeviceCall | None:
        if self.direction == "LEFT":
            return DeviceCall("BitShift_0", [self.type_variable("T")], [self.X, self.Y])
        return None

    def cuda_1(self) -> DeviceCall | None:
        return DeviceCall("BitShift_1", [self.type_variable("T")], [self.X, self.Y])

    cuda_rules = (
        cuda_0,
        cuda_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, special=True))
        draw.step(
            "Y",
            lambda: (
                tensor(draw, broadcastable(draw, drawn_X.shape), special=True)
                if chance(draw)
                else tensor(draw, drawn_X.shape, low=0, high=draw.dtype("T").bits + 1)
            ),
        )
        draw.step("direction", lambda: choice(draw, "LEFT", "RIGHT"))
