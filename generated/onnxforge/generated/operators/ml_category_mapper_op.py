# Generated from specs/ml/CategoryMapper.yaml. Do not edit.
"""The attributes and rules of CategoryMapper."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.core.types import DType
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import integer, integers, maybe, tensor
from ..library.draws.classical import random_keys
from ..library.rules.lookup import lookup_table


class MlCategoryMapperAttributes(Attributes):
    @property
    def cats_int64s(self) -> tuple[int, ...] | None:
        return self.get_ints("cats_int64s", None)

    @property
    def cats_strings(self) -> tuple[str, ...] | None:
        return self.get_strings("cats_strings", None)

    @property
    def default_int64(self) -> int:
        return self.get_int("default_int64", -1)

    @property
    def default_string(self) -> str:
        return self.get_string("default_string", "_Unused")


class MlCategoryMapperRules(Operator):
    signature = Signature(
        domain="ai.onnx.ml",
        name="CategoryMapper",
        versions=(1,),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        attributes=(
            AttributeSpec(name="cats_int64s", type={0: "ints"}),
            AttributeSpec(name="cats_strings", type={0: "strings"}),
            AttributeSpec(name="default_int64", type={0: "int"}, default={0: -1}),
            AttributeSpec(name="default_string", type={0: "string"}, default={0: "_Unused"}),
        ),
        types={"T1": {0: ("string", "int64")}, "T2": {0: ("string", "int64")}},
        exact=True,
        on_cuda="CPU only",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MlCategoryMapperAttributes(node)
        self.X = self.find_input("X")
        self.cats_int64s: Any = attributes.cats_int64s
        self.cats_strings: Any = attributes.cats_strings
        self.default_int64: Any = attributes.default_int64
        self.default_string: Any = attributes.default_string

    def type_of_Y(self) -> Any:
        return DType.INT64 if self.X.dtype == "string" else DType.STRING

    type_rules: ClassVar = {"Y": type_of_Y}

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.look_up(_0, **_1, device=device)",
                self.X,
                lookup_table(
                    self.X,
                    self.cats_strings or (),
                    np.array(self.cats_int64s or (), "int64"),
                    self.default_int64,
                )
                if self.X.dtype == "string"
                else lookup_table(
                    self.X,
                    self.cats_int64s or (),
                    np.array(self.cats_strings or (), "O"),
                    self.default_string,
                ),
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw))
        drawn_cats_strings = draw.step(
            "cats_strings", lambda: random_keys(draw, "string", integer(draw, 1, 5))
        )
        draw.step("cats_int64s", lambda: integers(draw, len(drawn_cats_strings), -3, 3))
        draw.step("default_int64", lambda: maybe(draw, 7))
        draw.step("default_string", lambda: maybe(draw, "other"))
