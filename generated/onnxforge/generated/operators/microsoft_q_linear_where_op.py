# Generated from specs/qlinear/QLinearWhere.yaml. Do not edit.
"""The attributes and rules of QLinearWhere."""

from typing import Any

from onnxforge.core.attributes import Attributes
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import broadcastable, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.quantization import float_operand


class MicrosoftQLinearWhereAttributes(Attributes):
    pass


class MicrosoftQLinearWhereRules(Operator):
    signature = Signature(
        domain="com.microsoft",
        name="QLinearWhere",
        versions=(1,),
        inputs=(
            Parameter(name="condition", type={0: "B"}),
            Parameter(name="X", type={0: "T"}),
            Parameter(name="x_scale", type={0: "TF"}, buffer=True),
            Parameter(name="x_zero_point", type={0: "T"}),
            Parameter(name="Y", type={0: "T"}),
            Parameter(name="y_scale", type={0: "TF"}, buffer=True),
            Parameter(name="y_zero_point", type={0: "T"}),
            Parameter(name="z_scale", type={0: "TF"}, buffer=True),
            Parameter(name="z_zero_point", type={0: "T"}),
        ),
        outputs=(Parameter(name="Z", type={0: "T"}),),
        types={"B": {0: ("bool",)}, "TF": {0: ("float",)}, "T": {0: ("uint8", "int8")}},
        on_cuda="as its parts",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.condition = self.find_input("condition")
        self.X = self.find_input("X")
        self.x_scale = self.find_input("x_scale")
        self.x_zero_point = self.find_input("x_zero_point")
        self.Y = self.find_input("Y")
        self.y_scale = self.find_input("y_scale")
        self.y_zero_point = self.find_input("y_zero_point")
        self.z_scale = self.find_input("z_scale")
        self.z_zero_point = self.find_input("z_zero_point")

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        return op.QuantizeLinear(
            op.Where(
                self.condition,
                float_operand(op, self.X, self.x_scale, self.x_zero_point),
                float_operand(op, self.Y, self.y_scale, self.y_zero_point),
            ),
            self.z_scale,
            self.z_zero_point,
        )

    expansions = (expand_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_condition = draw.step("condition", lambda: tensor(draw))
        draw.step(
            "X", lambda: random_codes(draw, broadcastable(draw, drawn_condition.shape, grow=False))
        )
        draw.step("x_scale", lambda: random_scale(draw))
        draw.step("x_zero_point", lambda: random_zero_point(draw))
        draw.step("Y", lambda: random_codes(draw, broadcastable(draw, drawn_condition.shape)))
        draw.step("y_scale", lambda: random_scale(draw))
        draw.step("y_zero_point", lambda: random_zero_point(draw))
        draw.step("z_scale", lambda: random_scale(draw))
        draw.step("z_zero_point", lambda: random_zero_point(draw))
