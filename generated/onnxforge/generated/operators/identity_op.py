# Generated from specs/shape/Identity.yaml. Do not edit.
"""The attributes and rules of Identity."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor


class IdentityAttributes(Attributes):
    pass


class IdentityRules(Operator):
    signature = Signature(
        domain="",
        name="Identity",
        versions=(1, 13, 14, 16, 19, 21, 23, 24, 25),
        inputs=(Parameter(name="input", type={0: "V"}),),
        outputs=(Parameter(name="output", type={0: "V"}),),
        types={
            "V": {
                1: ("classic",),
                13: ("classic", "bfloat16"),
                14: ("previous", "seq(classic)"),
                16: ("previous", "optional(seq(classic))", "optional(classic)"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            }
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.input = self.find_input("input")

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def known_value(self) -> Any:
        return self.input

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0", self.input))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
