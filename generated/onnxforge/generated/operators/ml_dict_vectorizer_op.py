# Generated from specs/ml/DictVectorizer.yaml. Do not edit.
"""The attributes and rules of DictVectorizer."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer
from ..library.draws.classical import random_keys, random_map


class MlDictVectorizerAttributes(Attributes):
    @property
    def int64_vocabulary(self) -> tuple[int, ...] | None:
        return self.get_ints("int64_vocabulary", None)

    @property
    def string_vocabulary(self) -> tuple[str, ...] | None:
        return self.get_strings("string_vocabulary", None)


class MlDictVectorizerRules(Operator):
    signature = Signature(
        domain="ai.onnx.ml",
        name="DictVectorizer",
        versions=(1,),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        attributes=(
            AttributeSpec(name="int64_vocabulary", type={0: "ints"}),
            AttributeSpec(name="string_vocabulary", type={0: "strings"}),
        ),
        types={
            "T1": {
                0: (
                    "map(string->int64)",
                    "map(string->float)",
                    "map(string->double)",
                    "map(int64->string)",
                    "map(int64->float)",
                    "map(int64->double)",
                )
            },
            "T2": {0: ("int64", "float", "double", "string")},
        },
        exact=True,
        on_cuda="CPU only",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MlDictVectorizerAttributes(node)
        self.X = self.find_input("X")
        self.int64_vocabulary: Any = attributes.int64_vocabulary
        self.string_vocabulary: Any = attributes.string_vocabulary

    def type_of_Y(self) -> Any:
        return self.X.dtype

    type_rules: ClassVar = {"Y": type_of_Y}

    def shape_of_Y(self) -> Any:
        return (1, len(self.string_vocabulary or self.int64_vocabulary or ()))

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if self.X.dtype == "string":
            return Lowering(
                Code(
                    "ops.map_to_strings(_0, _1, '')",
                    self.X,
                    self.string_vocabulary or self.int64_vocabulary or (),
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.map_to_row(_0, _1, _2, device)",
                self.X,
                self.string_vocabulary or self.int64_vocabulary or (),
                self.find_output("Y").dtype,
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_kind = draw.step(
            "_kind",
            lambda: choice(
                draw,
                ("string", "int64"),
                ("string", "float"),
                ("string", "double"),
                ("int64", "string"),
                ("int64", "float"),
                ("int64", "double"),
            ),
        )
        drawn_keys = draw.step(
            "_keys", lambda: random_keys(draw, drawn_kind[0], integer(draw, 1, 5))
        )
        draw.step("X", lambda: random_map(draw, "map({}->{})".format(*drawn_kind), drawn_keys))
        draw.step("string_vocabulary", lambda: drawn_keys if drawn_kind[0] == "string" else None)
        draw.step("int64_vocabulary", lambda: drawn_keys if drawn_kind[0] == "int64" else None)
