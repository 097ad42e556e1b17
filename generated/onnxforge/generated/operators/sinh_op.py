# Generated from specs/elementwise/Sinh.yaml. Do not edit.
"""The attributes and rules of Sinh."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor


class SinhAttributes(Attributes):
    pass


class SinhRules(Operator):
    signature = Signature(
        domain="",
        name="Sinh",
        versions=(9, 22),
        inputs=(Parameter(name="input", type={0: "T"}),),
        outputs=(Parameter(name="output", type={0: "T"}),),
        types={"T": {9: ("ieee",), 22: ("floats",)}},
        on_cuda="generated kernel",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.input = self.find_input("input")

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0.sinh()", self.input))

    torch_rules = (torch_0,)

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Sinh_0", [], [self.input])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
