# Generated from specs/qlinear/QLinearGlobalAveragePool.yaml. Do not edit.
"""The attributes and rules of QLinearGlobalAveragePool."""

from typing import Any

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, size
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.quantization import float_operand


class MicrosoftQLinearGlobalAveragePoolAttributes(Attributes):
    @property
    def channels_last(self) -> int:
        return self.get_int("channels_last", 0)


class MicrosoftQLinearGlobalAveragePoolRules(Operator):
    signature = Signature(
        domain="com.microsoft",
        name="QLinearGlobalAveragePool",
        versions=(1,),
        inputs=(
            Parameter(name="X", type={0: "T"}),
            Parameter(name="x_scale", type={0: "float"}, buffer=True),
            Parameter(name="x_zero_point", type={0: "T"}),
            Parameter(name="y_scale", type={0: "float"}, buffer=True),
            Parameter(name="y_zero_point", type={0: "T"}),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(AttributeSpec(name="channels_last", type={0: "int"}, default={0: 0}),),
        types={"T": {0: ("uint8", "int8")}},
        on_cuda="as its parts",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MicrosoftQLinearGlobalAveragePoolAttributes(node)
        self.X = self.find_input("X")
        self.x_scale = self.find_input("x_scale")
        self.x_zero_point = self.find_input("x_zero_point")
        self.y_scale = self.find_input("y_scale")
        self.y_zero_point = self.find_input("y_zero_point")
        self.channels_last: Any = attributes.channels_last

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        if self.channels_last:
            return op.QuantizeLinear(
                op.ReduceMean(
                    float_operand(op, self.X, self.x_scale, self.x_zero_point),
                    op.Range(
                        np.int64(1), op.Sub(op.Size(op.Shape(self.X)), np.int64(1)), np.int64(1)
                    ),
                ),
                self.y_scale,
                self.y_zero_point,
            )
        return None

    def expand_1(self, op: Any, dequantize: bool) -> Any:
        return op.QuantizeLinear(
            op.GlobalAveragePool(float_operand(op, self.X, self.x_scale, self.x_zero_point)),
            self.y_scale,
            self.y_zero_point,
        )

    expansions = (
        expand_0,
        expand_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "X",
            lambda: random_codes(
                draw, [size(draw, 1, fixed=True) for _ in range(integer(draw, 3, 4))]
            ),
        )
        draw.step("x_scale", lambda: random_scale(draw))
        draw.step("x_zero_point", lambda: random_zero_point(draw))
        draw.step("y_scale", lambda: random_scale(draw))
        draw.step("y_zero_point", lambda: random_zero_point(draw))
        draw.step("channels_last", lambda: choice(draw, 0, 1))
