# Generated from specs/elementwise/Mod.yaml. Do not edit.
"""The attributes and rules of Mod."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import broadcastable, choice, tensor
from ..library.rules.operands import operand
from ..library.rules.shapes import broadcast_shapes
from ..library.rules.size_functions import remainder_numbers


class ModAttributes(Attributes):
    @property
    def fmod(self) -> int:
        return self.get_int("fmod", 0)


class ModRules(Operator):
    signature = Signature(
        domain="",
        name="Mod",
        versions=(10, 13, 28),
        inputs=(
            Parameter(name="A", type={0: "T"}),
            Parameter(name="B", type={0: "T"}),
        ),
        outputs=(Parameter(name="C", type={0: "T"}),),
        attributes=(AttributeSpec(name="fmod", type={0: "int"}, default={0: 0}, choices=(0, 1)),),
        types={"T": {10: ("numeric",), 13: ("numeric", "bfloat16")}},
        exact=True,
        on_cuda="generated kernel",
        widen=("unsigned",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = ModAttributes(node)
        self.A = self.find_input("A")
        self.B = self.find_input("B")
        self.fmod: Any = attributes.fmod

    def shape_of_C(self) -> Any:
        return broadcast_shapes(self.A.shape, self.B.shape)

    shape_rules: ClassVar = {"C": shape_of_C}

    def known_value(self) -> Any:
        return remainder_numbers(self.A, self.B, self.fmod)

    def torch_0(self) -> Lowering | None:
        if self.A.dtype == "uint64":
            return Lowering(
                Code("_0 - ops.divide_uint64(_1, _2) * _3", self.A, self.A, self.B, self.B)
            )
        return None

    def torch_1(self) -> Lowering | None:
        if self.fmod:
            return Lowering(Code("_0.fmod(_1)", self.A, operand(self.B, self.A)))
        return None

    def torch_2(self) -> Lowering | None:
        if self.A.is_float:
            return Lowering(Code("(_0 % _1).copysign(_2)", self.A, self.B, self.B))
        return None

    def torch_3(self) -> Lowering | None:
        return Lowering(Code("_0 % _1", self.A, operand(self.B, self.A)))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
        torch_3,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Mod_0", [], [self.A, self.B, self.fmod])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step(
            "A",
            lambda: tensor(draw, special=draw.dtype("T").is_float or draw.dtype("T").is_unsigned),
        )
        draw.step(
            "B",
            lambda: tensor(
                draw,
                broadcastable(draw, drawn_A.shape),
                nonzero=draw.dtype("T").is_integer,
                special=True,
            ),
        )
        draw.step("fmod", lambda: choice(draw, 0, 1))
