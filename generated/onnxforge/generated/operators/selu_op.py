# Generated from specs/activation/Selu.yaml. Do not edit.
"""The attributes and rules of Selu."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import maybe, number, tensor


class SeluAttributes(Attributes):
    @property
    def alpha(self) -> float:
        if self.opset >= 6:
            return self.get_float("alpha", 1.6732631921768188)
        return self.get_float("alpha", 1.673200011253357)

    @property
    def gamma(self) -> float:
        if self.opset >= 6:
            return self.get_float("gamma", 1.0507010221481323)
        return self.get_float("gamma", 1.0506999492645264)

    @property
    def consumed_inputs(self) -> tuple[int, ...] | None:
        return self.get_ints("consumed_inputs", None)


class SeluRules(Operator):
    signature = Signature(
        domain="",
        name="Selu",
        versions=(1, 6, 22),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(
                name="alpha",
                type={0: "float"},
                default={1: 1.673200011253357, 6: 1.6732631921768188},
            ),
            AttributeSpec(
                name="gamma",
                type={0: "float"},
                default={1: 1.0506999492645264, 6: 1.0507010221481323},
            ),
            AttributeSpec(name="consumed_inputs", type={0: "ints"}, until=6),
        ),
        types={"T": {1: ("ieee",), 22: ("floats",)}},
        on_cuda="generated kernel",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = SeluAttributes(node)
        self.X = self.find_input("X")
        self.alpha: Any = attributes.alpha
        self.gamma: Any = attributes.gamma
        self.consumed_inputs: Any = attributes.consumed_inputs

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if (
            self.alpha == np.float32(1.6732632)
            and self.gamma == np.float32(1.050701)
            and (self.X.dtype != "double")
        ):
            return Lowering(Code("F.selu(_0)", self.X))
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(Code("_0 * F.elu(_1, alpha=_2)", self.gamma, self.X, self.alpha))

    torch_rules = (
        torch_0,
        torch_1,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Selu_0", [self.type_variable("T")], [self.X, self.alpha, self.gamma])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
        draw.step("alpha", lambda: maybe(draw, number(draw, -2, 2), 0.4))
        draw.step("gamma", lambda: maybe(draw, number(draw, -2, 2), 0.4))
