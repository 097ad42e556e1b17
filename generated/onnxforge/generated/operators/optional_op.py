# Generated from specs/sequence/Optional.yaml. Do not edit.
"""The attributes and rules of Optional."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.core.types import DType, Type
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, tensor
from ..library.draws.sequences import sequence_of


class OptionalAttributes(Attributes):
    @property
    def type(self) -> Type | None:
        return self.get_type_proto("type", None)


class OptionalRules(Operator):
    signature = Signature(
        domain="",
        name="Optional",
        versions=(15, 28),
        inputs=(Parameter(name="input", type={0: "V"}, optional={0: True}),),
        outputs=(Parameter(name="output", type={0: "O"}),),
        attributes=(AttributeSpec(name="type", type={0: "type_proto"}),),
        types={
            "O": {
                15: ("optional(seq(classic))", "optional(classic)"),
                28: (
                    "previous",
                    "optional(float8)",
                    "optional(bfloat16)",
                    "optional(uint4)",
                    "optional(int4)",
                    "optional(float4e2m1)",
                    "optional(float8e8m0)",
                    "optional(uint2)",
                    "optional(int2)",
                    "optional(float6e2m3)",
                    "optional(float6e3m2)",
                    "optional(seq(float8))",
                    "optional(seq(bfloat16))",
                    "optional(seq(uint4))",
                    "optional(seq(int4))",
                    "optional(seq(float4e2m1))",
                    "optional(seq(float8e8m0))",
                    "optional(seq(uint2))",
                    "optional(seq(int2))",
                    "optional(seq(float6e2m3))",
                    "optional(seq(float6e3m2))",
                ),
            },
            "V": {
                15: ("classic", "seq(classic)"),
                28: (
                    "previous",
                    "float8",
                    "bfloat16",
                    "uint4",
                    "int4",
                    "float4e2m1",
                    "float8e8m0",
                    "uint2",
                    "int2",
                    "float6e2m3",
                    "float6e3m2",
                    "seq(float8)",
                    "seq(bfloat16)",
                    "seq(uint4)",
                    "seq(int4)",
                    "seq(float4e2m1)",
                    "seq(float8e8m0)",
                    "seq(uint2)",
                    "seq(int2)",
                    "seq(float6e2m3)",
                    "seq(float6e3m2)",
                ),
            },
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = OptionalAttributes(node)
        self.input = self.find_input("input")
        self.type: Any = attributes.type

    def type_of_output(self) -> Any:
        return (self.type if self.input is None else self.input.type).inside("optional")

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return None if self.input is None else self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def refusals_0(self) -> Any:
        return self.input is None and self.type is None

    refusals = ((refusals_0, "it has neither an input nor a type"),)

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0", self.input))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "input",
            lambda: tensor(draw, special=True) if chance(draw) else sequence_of(draw, DType.FLOAT),
        )
