# Generated from specs/fused/Linear.yaml. Do not edit.
"""The attributes and rules of Linear."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import chance, new_weight, size, tensor
from ..library.rules.operands import are_weights
from ..library.rules.shapes import product_shape


class LinearAttributes(Attributes):
    pass


class LinearRules(Operator):
    signature = Signature(
        domain="onnxforge",
        name="Linear",
        versions=(1,),
        inputs=(
            Parameter(name="X", type={0: "T"}),
            Parameter(name="weight", type={0: "T"}),
            Parameter(name="bias", type={0: "T"}, optional={0: True}),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        types={"T": {0: ("floats",)}},
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.X = self.find_input("X")
        self.weight = self.find_input("weight")
        self.bias = self.find_input("bias")

    def shape_of_Y(self) -> Any:
        return product_shape(self.X.shape, self.weight.shape[::-1])

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if are_weights(self.weight, self.bias):
            return Lowering(
                Code("module(_0)", self.X),
                module=Code(
                    "nn.Linear(*_0, bias=_1)", self.weight.shape[::-1], self.bias is not None
                ),
                state={"weight": self.weight, "bias": self.bias},
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(Code("F.linear(_0, _1, bias=_2)", self.X, self.weight, self.bias))

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1))
        drawn_weight = draw.step(
            "weight", lambda: new_weight(draw, [size(draw), drawn_X.shape[-1]])
        )
        draw.step(
            "bias", lambda: new_weight(draw, drawn_weight.shape[:1]) if chance(draw) else None
        )
