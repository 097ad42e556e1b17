# Generated from specs/activation/Mish.yaml. Do not edit.
"""The attributes and rules of Mish."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor


class MishAttributes(Attributes):
    pass


class MishRules(Operator):
    signature = Signature(
        domain="",
        name="Mish",
        versions=(18, 22),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        types={"T": {18: ("ieee",), 22: ("floats",)}},
        on_cuda="generated kernel",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.X = self.find_input("X")

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("F.mish(_0)", self.X))

    torch_rules = (torch_0,)

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Mish_0", [], [self.X])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
