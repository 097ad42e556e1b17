# Generated from specs/types/BitCast.yaml. Do not edit.
"""The attributes and rules of BitCast."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.core.types import DType
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, choice, tensor
from ..library.rules._bit_cast_op import same_width
from ..library.rules.formats import bit_meanings
from ..library.rules.shapes import dtype_of


class BitCastAttributes(Attributes):
    @property
    def to(self) -> int:
        return self.get_int("to", REQUIRED)


class BitCastRules(Operator):
    signature = Signature(
        domain="",
        name="BitCast",
        versions=(26,),
        inputs=(Parameter(name="input", type={0: "T1"}),),
        outputs=(Parameter(name="output", type={0: "T2"}),),
        attributes=(AttributeSpec(name="to", type={0: "int"}, required={0: True}),),
        types={
            "T1": {
                0: (
                    "numeric",
                    "float8",
                    "complex",
                    "bfloat16",
                    "bool",
                    "uint4",
                    "int4",
                    "float4e2m1",
                    "float8e8m0",
                    "uint2",
                    "int2",
                )
            },
            "T2": {
                0: (
                    "numeric",
                    "float8",
                    "complex",
                    "bfloat16",
                    "bool",
                    "uint4",
                    "int4",
                    "float4e2m1",
                    "float8e8m0",
                    "uint2",
                    "int2",
                )
            },
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = BitCastAttributes(node)
        self.input = self.find_input("input")
        self.to: Any = attributes.to

    def type_of_output(self) -> Any:
        return same_width(self.input.dtype, dtype_of(self.to))

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        if self.find_output("output").dtype.bits < 8:
            return Lowering(
                Code(
                    "ops.reinterpret_narrow(_0, _1, _2, _3)",
                    self.input,
                    bit_meanings(self.input.dtype),
                    bit_meanings(self.find_output("output").dtype),
                    self.find_output("output").dtype,
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(Code("_0.detach().view(_1)", self.input, self.find_output("output").dtype))

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "input",
            lambda: (
                tensor(draw, dtype=draw.dtype("T1"), special=True, new=True)
                if chance(draw)
                else tensor(draw, dtype=draw.dtype("T1"))
            ),
        )
        draw.step(
            "to",
            lambda: (
                choice(
                    draw,
                    *(
                        t
                        for t in DType
                        if t.bits == draw.dtype("T1").bits
                        and t != "string"
                        and (t != "bool" or t == draw.dtype("T1"))
                    ),
                ).code
            ),
        )
