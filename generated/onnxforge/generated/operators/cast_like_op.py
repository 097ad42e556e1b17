# Generated from specs/types/CastLike.yaml. Do not edit.
"""The attributes and rules of CastLike."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, tensor
from ..library.draws.casting import castable


class CastLikeAttributes(Attributes):
    @property
    def round_mode(self) -> str:
        return self.get_string("round_mode", "up")

    @property
    def saturate(self) -> int:
        return self.get_int("saturate", 1)


class CastLikeRules(Operator):
    signature = Signature(
        domain="",
        name="CastLike",
        versions=(15, 19, 21, 23, 24, 25),
        inputs=(
            Parameter(name="input", type={0: "T1"}),
            Parameter(name="target_type", type={0: "T2"}),
        ),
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
        ),
        types={
            "T1": {
                15: ("numeric", "bool", "string", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            },
            "T2": {
                15: ("numeric", "bool", "string", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            },
        },
        exact=True,
        on_cuda="as its parts",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = CastLikeAttributes(node)
        self.input = self.find_input("input")
        self.target_type = self.find_input("target_type")
        self.round_mode: Any = attributes.round_mode
        self.saturate: Any = attributes.saturate

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        return op.Cast(
            self.input,
            to=self.target_type.dtype.code,
            saturate=self.saturate,
            round_mode=self.round_mode,
        )

    expansions = (expand_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: castable(draw, draw.dtype("T1"), draw.dtype("T2")))
        draw.step("target_type", lambda: tensor(draw, dtype=draw.dtype("T2")))
        draw.step("saturate", lambda: choice(draw, 0, 1))
        draw.step("round_mode", lambda: choice(draw, "up", "down", "nearest"))
