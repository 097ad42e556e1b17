# Generated from specs/elementwise/IsInf.yaml. Do not edit.
"""The attributes and rules of IsInf."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, tensor


class IsInfAttributes(Attributes):
    @property
    def detect_negative(self) -> int:
        return self.get_int("detect_negative", 1)

    @property
    def detect_positive(self) -> int:
        return self.get_int("detect_positive", 1)


class IsInfRules(Operator):
    signature = Signature(
        domain="",
        name="IsInf",
        versions=(10, 20),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        attributes=(
            AttributeSpec(name="detect_negative", type={0: "int"}, default={0: 1}),
            AttributeSpec(name="detect_positive", type={0: "int"}, default={0: 1}),
        ),
        types={"T1": {10: ("float", "double"), 20: ("floats", "float8")}, "T2": {0: ("bool",)}},
        exact=True,
        on_cuda="generated kernel",
        widen=("float8",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = IsInfAttributes(node)
        self.X = self.find_input("X")
        self.detect_negative: Any = attributes.detect_negative
        self.detect_positive: Any = attributes.detect_positive

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if self.detect_negative and self.detect_positive:
            return Lowering(Code("_0.isinf()", self.X))
        return None

    def torch_1(self) -> Lowering | None:
        if self.detect_negative or self.detect_positive:
            return Lowering(
                (
                    (Code("_0.isposinf()", self.X))
                    if (self.detect_positive)
                    else Code("_0.isneginf()", self.X)
                )
            )
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("torch.zeros_like(_0, dtype=torch.bool)", self.X))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("IsInf_0", [], [self.X, self.detect_negative, self.detect_positive])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
        draw.step("detect_negative", lambda: choice(draw, 0, 1))
        draw.step("detect_positive", lambda: choice(draw, 0, 1))
