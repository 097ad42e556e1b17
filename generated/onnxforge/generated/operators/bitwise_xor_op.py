# Generated from specs/elementwise/BitwiseXor.yaml. Do not edit.
"""The attributes and rules of BitwiseXor."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import broadcastable, tensor
from ..library.rules.operands import operand
from ..library.rules.shapes import broadcast_shapes


class BitwiseXorAttributes(Attributes):
    pass


class BitwiseXorRules(Operator):
    signature = Signature(
        domain="",
        name="BitwiseXor",
        versions=(18,),
        inputs=(
            Parameter(name="A", type={0: "T"}),
            Parameter(name="B", type={0: "T"}),
        ),
        outputs=(Parameter(name="C", type={0: "T"}),),
        types={"T": {0: ("integers",)}},
        exact=True,
        on_cuda="generated kernel",
        widen=("unsigned",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.A = self.find_input("A")
        self.B = self.find_input("B")

    def shape_of_C(self) -> Any:
        return broadcast_shapes(self.A.shape, self.B.shape)

    shape_rules: ClassVar = {"C": shape_of_C}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0 ^ _1", operand(self.A, self.B), operand(self.B, self.A)))

    torch_rules = (torch_0,)

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("BitwiseXor_0", [], [self.A, self.B])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step("A", lambda: tensor(draw, special=True))
        draw.step("B", lambda: tensor(draw, broadcastable(draw, drawn_A.shape), special=True))
