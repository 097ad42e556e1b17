# Generated from specs/elementwise/Mean.yaml. Do not edit.
"""The attributes and rules of Mean."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.indexing import broadcast_operands
from ..library.rules.shapes import broadcast_shapes


class MeanAttributes(Attributes):
    @property
    def consumed_inputs(self) -> tuple[int, ...] | None:
        return self.get_ints("consumed_inputs", None)


class MeanRules(Operator):
    signature = Signature(
        domain="",
        name="Mean",
        versions=(1, 6, 8, 13),
        inputs=(Parameter(name="data_0", type={0: "T"}, variadic=True),),
        outputs=(Parameter(name="mean", type={0: "T"}),),
        attributes=(AttributeSpec(name="consumed_inputs", type={0: "ints"}, until=6),),
        types={"T": {1: ("ieee",), 13: ("floats",)}},
        on_cuda="generated kernel",
        widen=("half",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MeanAttributes(node)
        self.data_0 = self.find_input("data_0")
        self.consumed_inputs: Any = attributes.consumed_inputs

    def shape_of_mean(self) -> Any:
        return broadcast_shapes(*[x.shape for x in self.data_0])

    shape_rules: ClassVar = {"mean": shape_of_mean}

    def torch_0(self) -> Lowering | None:
        if len(self.data_0) == 2:
            return Lowering(Code("(_0 + _1) / 2", self.data_0[0], self.data_0[1]))
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(Code("ops.sum_of(_0) / _1", self.data_0, len(self.data_0)))

    torch_rules = (
        torch_0,
        torch_1,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Mean_0", [self.type_variable("T")], [self.data_0])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("data_0", lambda: broadcast_operands(draw, special=True))
