# Generated from specs/ml/Binarizer.yaml. Do not edit.
"""The attributes and rules of Binarizer."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, number, tensor


class MlBinarizerAttributes(Attributes):
    @property
    def threshold(self) -> float:
        return self.get_float("threshold", 0.0)


class MlBinarizerRules(Operator):
    signature = Signature(
        domain="ai.onnx.ml",
        name="Binarizer",
        versions=(1,),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(AttributeSpec(name="threshold", type={0: "float"}, default={0: 0.0}),),
        types={"T": {0: ("float", "double", "int64", "int32")}},
        exact=True,
        on_cuda="generated kernel",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MlBinarizerAttributes(node)
        self.X = self.find_input("X")
        self.threshold: Any = attributes.threshold

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("(_0 > _1).to(_2.dtype)", self.X, float(self.threshold), self.X))

    torch_rules = (torch_0,)

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("MlBinarizer_0", [], [self.X, self.threshold])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
        draw.step("threshold", lambda: choice(draw, 0.0, 1.0, number(draw, -2, 2)))
