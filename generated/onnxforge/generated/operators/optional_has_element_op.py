# Generated from specs/sequence/OptionalHasElement.yaml. Do not edit.
"""The attributes and rules of OptionalHasElement."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import chance
from ..library.draws.sequences import any_optional


class OptionalHasElementAttributes(Attributes):
    pass


class OptionalHasElementRules(Operator):
    signature = Signature(
        domain="",
        name="OptionalHasElement",
        versions=(15, 18, 28),
        inputs=(Parameter(name="input", type={0: "O"}, optional={15: False, 18: True}),),
        outputs=(Parameter(name="output", type={0: "B"}),),
        types={
            "B": {0: ("bool",)},
            "O": {
                15: ("optional(seq(classic))", "optional(classic)"),
                18: ("previous", "classic", "seq(classic)"),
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
        self.input = self.find_input("input")

    def shape_of_output(self) -> Any:
        return ()

    shape_rules: ClassVar = {"output": shape_of_output}

    def known_value(self) -> Any:
        return (
            None
            if self.input is not None and self.input.type.is_optional
            else np.array(self.input is not None, "O")
        )

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("torch.tensor(ops.has_element(_0), device=device)", self.input))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "input",
            lambda: (
                any_optional(draw, may_be_empty=True)
                if draw.opset < 18 or chance(draw, 0.9)
                else None
            ),
        )
