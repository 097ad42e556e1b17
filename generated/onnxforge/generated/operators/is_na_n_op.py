# Generated from specs/elementwise/IsNaN.yaml. Do not edit.
"""The attributes and rules of IsNaN."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor


class IsNaNAttributes(Attributes):
    pass


class IsNaNRules(Operator):
    signature = Signature(
        domain="",
        name="IsNaN",
        versions=(9, 13, 20),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        types={
            "T1": {9: ("ieee",), 13: ("floats",), 20: ("floats", "float8")},
            "T2": {0: ("bool",)},
        },
        exact=True,
        on_cuda="generated kernel",
        widen=("float8",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.X = self.find_input("X")

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0.isnan()", self.X))

    torch_rules = (torch_0,)

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("IsNaN_0", [], [self.X])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
