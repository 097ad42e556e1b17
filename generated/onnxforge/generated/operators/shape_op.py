# Generated from specs/shape/Shape.yaml. Do not edit.
"""The attributes and rules of Shape."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, maybe, tensor
from ..library.rules.arithmetic import sizes_of
from ..library.rules.shapes import has_rank


class ShapeAttributes(Attributes):
    @property
    def end(self) -> int | None:
        return self.get_int("end", None)

    @property
    def start(self) -> int:
        return self.get_int("start", 0)


class ShapeRules(Operator):
    signature = Signature(
        domain="",
        name="Shape",
        versions=(1, 13, 15, 19, 21, 23, 24, 25),
        inputs=(Parameter(name="data", type={0: "T"}),),
        outputs=(Parameter(name="shape", type={0: "T1"}),),
        attributes=(
            AttributeSpec(name="end", type={0: "int"}, since=15),
            AttributeSpec(name="start", type={0: "int"}, default={0: 0}, since=15),
        ),
        types={
            "T": {
                1: ("classic",),
                13: ("classic", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            },
            "T1": {0: ("int64",)},
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = ShapeAttributes(node)
        self.data = self.find_input("data")
        self.end: Any = attributes.end
        self.start: Any = attributes.start

    def shape_of_shape(self) -> Any:
        return (len(self.data.shape[self.start : self.end]),) if has_rank(self.data) else (None,)

    shape_rules: ClassVar = {"shape": shape_of_shape}

    def known_value(self) -> Any:
        return sizes_of(self.data, self.start, self.end)

    def torch_0(self) -> Lowering | None:
        if self.start == 0 and self.end is None:
            return Lowering(
                Code("torch.tensor(_0.shape, dtype=torch.int64, device=device)", self.data)
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code(
                "torch.tensor(_0.shape[_1:_2], dtype=torch.int64, device=device)",
                self.data,
                self.start,
                self.end,
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("data", lambda: tensor(draw, special=True))
        draw.step("start", lambda: choice(draw, 0, integer(draw, -5, 5)))
        draw.step("end", lambda: maybe(draw, integer(draw, -5, 5)))
