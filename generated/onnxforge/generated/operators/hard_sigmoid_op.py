# Generated from specs/activation/HardSigmoid.yaml. Do not edit.
"""The attributes and rules of HardSigmoid."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, number, tensor


class HardSigmoidAttributes(Attributes):
    @property
    def alpha(self) -> float:
        return self.get_float("alpha", 0.20000000298023224)

    @property
    def beta(self) -> float:
        return self.get_float("beta", 0.5)

    @property
    def consumed_inputs(self) -> tuple[int, ...] | None:
        return self.get_ints("consumed_inputs", None)


class HardSigmoidRules(Operator):
    signature = Signature(
        domain="",
        name="HardSigmoid",
        versions=(1, 6, 22),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="alpha", type={0: "float"}, default={0: 0.20000000298023224}),
            AttributeSpec(name="beta", type={0: "float"}, default={0: 0.5}),
            AttributeSpec(name="consumed_inputs", type={0: "ints"}, until=6),
        ),
        types={"T": {1: ("ieee",), 22: ("floats",)}},
        on_cuda="generated kernel",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = HardSigmoidAttributes(node)
        self.X = self.find_input("X")
        self.alpha: Any = attributes.alpha
        self.beta: Any = attributes.beta
        self.consumed_inputs: Any = attributes.consumed_inputs

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if self.alpha == np.float32(1 / 6) and self.beta == 0.5 and (self.X.dtype != "double"):
            return Lowering(Code("F.hardsigmoid(_0)", self.X))
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(Code("(_0 * _1 + _2).clamp(0, 1)", self.X, self.alpha, self.beta))

    torch_rules = (
        torch_0,
        torch_1,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall(
            "HardSigmoid_0", [self.type_variable("T")], [self.X, self.alpha, self.beta]
        )

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
        draw.step("alpha", lambda: choice(draw, 0.2, 1 / 6, number(draw, 0.1, 2)))
        draw.step("beta", lambda: choice(draw, 0.5, 0.5, number(draw, -1, 1)))
