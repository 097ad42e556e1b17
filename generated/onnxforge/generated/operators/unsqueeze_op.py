# Generated from specs/shape/Unsqueeze.yaml. Do not edit.
"""The attributes and rules of Unsqueeze."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import axes_of, integer, tensor
from ..library.rules.layout import new_axes_index, unsqueezed_shape
from ..library.rules.shapes import is_known


class UnsqueezeAttributes(Attributes):
    @property
    def axes(self) -> tuple[int, ...] | None:
        if self.opset >= 13:
            return self.get_ints("axes", None)
        return self.get_ints("axes", REQUIRED)


class UnsqueezeRules(Operator):
    signature = Signature(
        domain="",
        name="Unsqueeze",
        versions=(1, 11, 13, 21, 23, 24, 25),
        inputs=(
            Parameter(name="data", type={0: "T"}),
            Parameter(name="axes", type={0: "int64"}, python="ints", since=13),
        ),
        outputs=(Parameter(name="expanded", type={0: "T"}),),
        attributes=(AttributeSpec(name="axes", type={0: "ints"}, required={0: True}, until=13),),
        types={
            "T": {
                1: ("classic",),
                13: ("classic", "bfloat16"),
                21: ("previous", "float8", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            }
        },
        exact=True,
        moves=("data",),
        widen=("strings",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = UnsqueezeAttributes(node)
        self.data = self.find_input("data")
        self.axes = self.find_input("axes", attributes.axes)

    def shape_of_expanded(self) -> Any:
        return unsqueezed_shape(self.data.shape, self.axes)

    shape_rules: ClassVar = {"expanded": shape_of_expanded}

    def torch_0(self) -> Lowering | None:
        if len(self.axes) == 1 and is_known(self.axes):
            return Lowering(Code("_0.unsqueeze(_1)", self.data, self.axes[0]))
        return None

    def torch_1(self) -> Lowering | None:
        if len(self.axes) > 1:
            return Lowering(Code("_0[_1]", self.data, new_axes_index(self.data, self.axes)))
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("ops.unsqueeze(_0, _1)", self.data, self.axes))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_data = draw.step("data", lambda: tensor(draw, max_rank=3, special=True))
        drawn_count = draw.step("_count", lambda: integer(draw, 1, 2))
        draw.step(
            "axes",
            lambda: axes_of(
                draw, drawn_data.rank + drawn_count, drawn_count, negative=draw.opset >= 11
            ),
        )
