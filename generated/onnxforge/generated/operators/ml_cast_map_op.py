# Generated from specs/ml/CastMap.yaml. Do not edit.
"""The attributes and rules of CastMap."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.core.types import DType
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer
from ..library.draws.classical import random_map


class MlCastMapAttributes(Attributes):
    @property
    def cast_to(self) -> str:
        return self.get_string("cast_to", "TO_FLOAT")

    @property
    def map_form(self) -> str:
        return self.get_string("map_form", "DENSE")

    @property
    def max_map(self) -> int:
        return self.get_int("max_map", 1)


class MlCastMapRules(Operator):
    signature = Signature(
        domain="ai.onnx.ml",
        name="CastMap",
        versions=(1,),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        attributes=(
            AttributeSpec(
                name="cast_to",
                type={0: "string"},
                default={0: "TO_FLOAT"},
                choices=("TO_FLOAT", "TO_STRING", "TO_INT64"),
            ),
            AttributeSpec(
                name="map_form",
                type={0: "string"},
                default={0: "DENSE"},
                choices=("DENSE", "SPARSE"),
            ),
            AttributeSpec(name="max_map", type={0: "int"}, default={0: 1}),
        ),
        types={
            "T1": {0: ("map(int64->string)", "map(int64->float)")},
            "T2": {0: ("string", "float", "int64")},
        },
        exact=True,
        on_cuda="CPU only",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MlCastMapAttributes(node)
        self.X = self.find_input("X")
        self.cast_to: Any = attributes.cast_to
        self.map_form: Any = attributes.map_form
        self.max_map: Any = attributes.max_map

    def type_of_Y(self) -> Any:
        return DType(self.cast_to[3:].lower())

    type_rules: ClassVar = {"Y": type_of_Y}

    def shape_of_Y(self) -> Any:
        return (1, self.max_map if self.map_form == "SPARSE" else None)

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if self.cast_to == "TO_STRING":
            return Lowering(
                Code(
                    "ops.map_to_strings(_0, _1, '0.f')",
                    self.X,
                    range(self.max_map) if self.map_form == "SPARSE" else None,
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.map_to_row(_0, _1, _2, device)",
                self.X,
                range(self.max_map) if self.map_form == "SPARSE" else None,
                self.find_output("Y").dtype,
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_max_map = draw.step("max_map", lambda: integer(draw, 1, 5))
        draw.step(
            "X",
            lambda: random_map(
                draw, choice(draw, "map(int64->string)", "map(int64->float)"), range(drawn_max_map)
            ),
        )
        draw.step("cast_to", lambda: choice(draw, "TO_FLOAT", "TO_STRING", "TO_INT64"))
        draw.step("map_form", lambda: choice(draw, "DENSE", "SPARSE"))
