# Generated from specs/text/StringSplit.yaml. Do not edit.
"""The attributes and rules of StringSplit."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, maybe, tensor


class StringSplitAttributes(Attributes):
    @property
    def delimiter(self) -> str | None:
        return self.get_string("delimiter", None)

    @property
    def maxsplit(self) -> int | None:
        return self.get_int("maxsplit", None)


class StringSplitRules(Operator):
    signature = Signature(
        domain="",
        name="StringSplit",
        versions=(20,),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(
            Parameter(name="Y", type={0: "T2"}),
            Parameter(name="Z", type={0: "T3"}),
        ),
        attributes=(
            AttributeSpec(name="delimiter", type={0: "string"}),
            AttributeSpec(name="maxsplit", type={0: "int"}),
        ),
        types={"T1": {0: ("string",)}, "T2": {0: ("string",)}, "T3": {0: ("int64",)}},
        exact=True,
        on_cuda="CPU only",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = StringSplitAttributes(node)
        self.X = self.find_input("X")
        self.delimiter: Any = attributes.delimiter
        self.maxsplit: Any = attributes.maxsplit

    def shape_of_Y(self) -> Any:
        return (*self.X.shape, None)

    def shape_of_Z(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y, "Z": shape_of_Z}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.split_strings(_0, device, delimiter=_1, limit=_2)",
                self.X,
                self.delimiter,
                self.maxsplit,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, max_rank=2))
        draw.step("delimiter", lambda: choice(draw, None, "", " ", "a", "wo"))
        draw.step("maxsplit", lambda: maybe(draw, integer(draw, 0, 2)))
