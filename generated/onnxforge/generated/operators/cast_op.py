# Generated from specs/types/Cast.yaml by `onnxforge generate`. Do not edit.
"""The attributes and rules of Cast."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.core.types import DType
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, tensor
from ..library.rules.arithmetic import converted
from ..library.rules.shapes import dtype_of


class CastAttributes(Attributes):
    @property
    def round_mode(self) -> str:
        return self.get_string("round_mode", "up")

    @property
    def saturate(self) -> int:
        return self.get_int("saturate", 1)

    @property
    def to(self) -> str | int:
        if self.opset >= 6:
            return self.get_int("to", REQUIRED)
        return self.get_string("to", REQUIRED)


class CastRules(Operator):
    signature = Signature(
        domain="",
        name="Cast",
        versions=(1, 6, 9, 13, 19, 21, 23, 24, 25, 28),
        inputs=(Parameter(name="input", type={0: "T1"}),),
        outputs=(Parameter(name="output", type={0: "T2"}),),
        attributes=(
            AttributeSpec(
                name="round_mode",
                type={0: "string"},
                default={0: "up"},
                choices=("up", "down", "nearest"),
                since=24,
            ),
            AttributeSpec(name="saturate", type={0: "int"}, default={0: 1}, since=19),
            AttributeSpec(name="to", type={1: "string", 6: "int"}, required={0: True}),
        ),
        types={
            "T1": {
                1: ("numeric", "bool"),
                9: ("previous", "string"),
                13: ("previous", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
                28: ("previous", "float6e2m3", "float6e3m2"),
            },
            "T2": {
                1: ("numeric", "bool"),
                9: ("previous", "string"),
                13: ("previous", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
                28: ("previous", "float6e2m3", "float6e3m2"),
            },
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = CastAttributes(node)
        self.input = self.find_input("input")
        self.round_mode: Any = attributes.round_mode
        self.saturate: Any = attributes.saturate
        self.to: Any = attributes.to

    def type_of_output(self) -> Any:
        return dtype_of(self.to)

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def known_value(self) -> Any:
        return (
            self.input
            if self.input.dtype == self.find_output("output").dtype
            else converted(self.input, self.find_output("output").dtype)
        )

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0.to(_1)", self.input, self.find_output("output").dtype))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "input",
            lambda: tensor(draw, dtype=choice(draw, "float", "int64", "bool", "double"), low=0),
        )
        drawn_to = draw.step(
            "_to", lambda: DType(choice(draw, "float", "int64", "bool", "double", "int32"))
        )
        draw.step("to", lambda: drawn_to.name if draw.opset < 6 else drawn_to.code)
