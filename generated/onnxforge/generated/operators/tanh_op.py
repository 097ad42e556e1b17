# Generated from specs/activation/Tanh.yaml. Do not edit.
"""The attributes and rules of Tanh."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import tensor


class TanhAttributes(Attributes):
    @property
    def consumed_inputs(self) -> tuple[int, ...] | None:
        return self.get_ints("consumed_inputs", None)


class TanhRules(Operator):
    signature = Signature(
        domain="",
        name="Tanh",
        versions=(1, 6, 13),
        inputs=(Parameter(name="input", type={0: "T"}),),
        outputs=(Parameter(name="output", type={0: "T"}),),
        attributes=(AttributeSpec(name="consumed_inputs", type={0: "ints"}, until=6),),
        types={"T": {1: ("ieee",), 13: ("floats",)}},
        on_cuda="generated kernel",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = TanhAttributes(node)
        self.input = self.find_input("input")
        self.consumed_inputs: Any = attributes.consumed_inputs

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0.tanh()", self.input))

    torch_rules = (torch_0,)

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Tanh_0", [], [self.input])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
