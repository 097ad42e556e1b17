# Generated from specs/elementwise/Min.yaml. Do not edit.
"""The attributes and rules of Min."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.indexing import broadcast_operands
from ..library.rules.operands import is_scalar_beside, number_of
from ..library.rules.shapes import broadcast_shapes
from ..library.rules.size_functions import combined_numbers


class MinAttributes(Attributes):
    @property
    def consumed_inputs(self) -> tuple[int, ...] | None:
        return self.get_ints("consumed_inputs", None)


class MinRules(Operator):
    signature = Signature(
        domain="",
        name="Min",
        versions=(1, 6, 8, 12, 13),
        inputs=(Parameter(name="data_0", type={0: "T"}, variadic=True),),
        outputs=(Parameter(name="min", type={0: "T"}),),
        attributes=(AttributeSpec(name="consumed_inputs", type={0: "ints"}, until=6),),
        types={"T": {1: ("ieee",), 12: ("numeric",), 13: ("numeric", "bfloat16")}},
        exact=True,
        on_cuda="generated kernel",
        widen=("ordered",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MinAttributes(node)
        self.data_0 = self.find_input("data_0")
        self.consumed_inputs: Any = attributes.consumed_inputs

    def shape_of_min(self) -> Any:
        return broadcast_shapes(*[x.shape for x in self.data_0])

    shape_rules: ClassVar = {"min": shape_of_min}

    def known_value(self) -> Any:
        return combined_numbers("min", self.data_0)

    def torch_0(self) -> Lowering | None:
        if len(self.data_0) == 2 and is_scalar_beside(self.data_0[1], self.data_0[0]):
            return Lowering(Code("_0.clamp(max=_1)", self.data_0[0], number_of(self.data_0[1])))
        return None

    def torch_1(self) -> Lowering | None:
        if len(self.data_0) == 2:
            return Lowering(Code("torch.minimum(_0, _1)", self.data_0[0], self.data_0[1]))
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("ops.minimum_of(_0)", self.data_0))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Min_0", [], [self.data_0])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("data_0", lambda: broadcast_operands(draw, special=True))
