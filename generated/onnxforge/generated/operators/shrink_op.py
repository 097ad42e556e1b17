# Generated from specs/activation/Shrink.yaml. Do not edit.
"""The attributes and rules of Shrink."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, number, tensor


class ShrinkAttributes(Attributes):
    @property
    def bias(self) -> float:
        return self.get_float("bias", 0.0)

    @property
    def lambd(self) -> float:
        return self.get_float("lambd", 0.5)


class ShrinkRules(Operator):
    signature = Signature(
        domain="",
        name="Shrink",
        versions=(9,),
        inputs=(Parameter(name="input", type={0: "T"}),),
        outputs=(Parameter(name="output", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="bias", type={0: "float"}, default={0: 0.0}),
            AttributeSpec(name="lambd", type={0: "float"}, default={0: 0.5}),
        ),
        types={"T": {0: ("numeric",)}},
        on_cuda="generated kernel",
        widen=("unsigned", "half"),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = ShrinkAttributes(node)
        self.input = self.find_input("input")
        self.bias: Any = attributes.bias
        self.lambd: Any = attributes.lambd

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        if self.input.is_float:
            return Lowering(
                Code(
                    "torch.where(_0 < _1, _2 + _3, torch.where(_4 > _5, _6 - _7, 0))",
                    self.input,
                    -self.lambd,
                    self.input,
                    self.bias,
                    self.input,
                    self.lambd,
                    self.input,
                    self.bias,
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.shrink_integers(_0, _1, _2, unsigned=_3)",
                self.input,
                self.lambd,
                self.bias,
                self.input.dtype.is_unsigned,
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    def cuda_0(self) -> DeviceCall | None:
        if self.input.is_float:
            return DeviceCall(
                "Shrink_0", [self.type_variable("T")], [self.input, self.bias, self.lambd]
            )
        return None

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=draw.dtype("T").is_float))
        drawn_lambd = draw.step("lambd", lambda: choice(draw, 0.5, number(draw, 0, 3)))
        draw.step(
            "bias",
            lambda: choice(draw, 0.0, float(int(drawn_lambd)), number(draw, -2, drawn_lambd)),
        )
