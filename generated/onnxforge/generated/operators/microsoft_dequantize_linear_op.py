# Generated from specs/qlinear/DequantizeLinear.yaml. Do not edit.
"""The attributes and rules of DequantizeLinear."""

from typing import Any

from onnxforge.core.attributes import Attributes
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, tensor
from ..library.draws.quantization import random_granularity, random_scale, random_zero_point
from ..library.rules.quantization import float_operand


class MicrosoftDequantizeLinearAttributes(Attributes):
    @property
    def axis(self) -> int:
        return self.get_int("axis", 1)


class MicrosoftDequantizeLinearRules(Operator):
    signature = Signature(
        domain="com.microsoft",
        name="DequantizeLinear",
        versions=(1,),
        inputs=(
            Parameter(name="x", type={0: "T1"}),
            Parameter(name="x_scale", type={0: "T2"}, buffer=True),
            Parameter(name="x_zero_point", type={0: "T1"}, optional={0: True}),
        ),
        outputs=(Parameter(name="y", type={0: "T2"}),),
        attributes=(AttributeSpec(name="axis", type={0: "int"}, default={0: 1}),),
        types={
            "T1": {0: ("int8", "uint8", "int16", "uint16", "int32", "int4", "uint4")},
            "T2": {0: ("float16", "float")},
        },
        exact=True,
        on_cuda="as its parts",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MicrosoftDequantizeLinearAttributes(node)
        self.x = self.find_input("x")
        self.x_scale = self.find_input("x_scale")
        self.x_zero_point = self.find_input("x_zero_point")
        self.axis: Any = attributes.axis

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        return float_operand(op, self.x, self.x_scale, self.x_zero_point, self.axis)

    expansions = (expand_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_x = draw.step("x", lambda: tensor(draw, dtype=draw.dtype("T1"), special=True))
        drawn_layout = draw.step("_layout", lambda: random_granularity(draw, drawn_x, True, False))
        draw.step("x_scale", lambda: random_scale(draw, drawn_layout.shape))
        draw.step(
            "x_zero_point",
            lambda: random_zero_point(draw, drawn_layout.shape) if chance(draw, 0.7) else None,
        )
        draw.step("axis", lambda: drawn_layout.axis)
