# Generated from specs/qlinear/QuantizeLinear.yaml. Do not edit.
"""The attributes and rules of QuantizeLinear."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, tensor
from ..library.draws.quantization import random_granularity, random_scale, random_zero_point
from ..library.rules.quantization import quantized_type


class MicrosoftQuantizeLinearAttributes(Attributes):
    @property
    def axis(self) -> int:
        return self.get_int("axis", 1)


class MicrosoftQuantizeLinearRules(Operator):
    signature = Signature(
        domain="com.microsoft",
        name="QuantizeLinear",
        versions=(1,),
        inputs=(
            Parameter(name="x", type={0: "T1"}),
            Parameter(name="y_scale", type={0: "T1"}, buffer=True),
            Parameter(name="y_zero_point", type={0: "T2"}, optional={0: True}),
        ),
        outputs=(Parameter(name="y", type={0: "T2"}),),
        attributes=(AttributeSpec(name="axis", type={0: "int"}, default={0: 1}),),
        types={
            "T1": {0: ("float16", "float")},
            "T2": {0: ("int8", "uint8", "int16", "uint16", "int4", "uint4")},
        },
        exact=True,
        on_cuda="as its parts",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MicrosoftQuantizeLinearAttributes(node)
        self.x = self.find_input("x")
        self.y_scale = self.find_input("y_scale")
        self.y_zero_point = self.find_input("y_zero_point")
        self.axis: Any = attributes.axis

    def type_of_y(self) -> Any:
        return quantized_type(self.y_zero_point, 0)

    type_rules: ClassVar = {"y": type_of_y}

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        return op.QuantizeLinear(
            self.x, self.y_scale, self.y_zero_point, axis=self.axis, _version=21
        )

    expansions = (expand_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_x = draw.step("x", lambda: tensor(draw))
        drawn_layout = draw.step("_layout", lambda: random_granularity(draw, drawn_x, True, False))
        draw.step("y_scale", lambda: random_scale(draw, drawn_layout.shape))
        draw.step(
            "y_zero_point",
            lambda: random_zero_point(draw, drawn_layout.shape) if chance(draw, 0.7) else None,
        )
        draw.step("axis", lambda: drawn_layout.axis)
