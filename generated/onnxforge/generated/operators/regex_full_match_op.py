# Generated from specs/text/RegexFullMatch.yaml. Do not edit.
"""The attributes and rules of RegexFullMatch."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, tensor
from ..library.rules.patterns import python_pattern


class RegexFullMatchAttributes(Attributes):
    @property
    def pattern(self) -> str | None:
        return self.get_string("pattern", None)


class RegexFullMatchRules(Operator):
    signature = Signature(
        domain="",
        name="RegexFullMatch",
        versions=(20,),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        attributes=(AttributeSpec(name="pattern", type={0: "string"}),),
        types={"T1": {0: ("string",)}, "T2": {0: ("bool",)}},
        exact=True,
        on_cuda="CPU only",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = RegexFullMatchAttributes(node)
        self.X = self.find_input("X")
        self.pattern: Any = attributes.pattern

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def refusals_0(self) -> Any:
        return python_pattern(self.pattern or "") is None

    refusals = (
        (
            refusals_0,
            "its pattern is invalid, or uses a part of RE2 that Python lacks, such as a script's name",
        ),
    )

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code("ops.match_strings(_0, _1, device)", self.X, python_pattern(self.pattern or ""))
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, max_rank=2))
        draw.step(
            "pattern",
            lambda: choice(
                draw,
                "",
                "a|b",
                "\\w+",
                "(?i)cat",
                "\\d*$",
                "[^a]\\S*",
                ".*\\bw.*",
                "\\s?.\\s?",
                "[\\W\\d]+",
            ),
        )
