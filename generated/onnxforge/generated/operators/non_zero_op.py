# Generated from specs/indexing/NonZero.yaml. Do not edit.
"""The attributes and rules of NonZero."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor
from ..library.rules.shapes import has_rank


class NonZeroAttributes(Attributes):
    pass


class NonZeroRules(Operator):
    signature = Signature(
        domain="",
        name="NonZero",
        versions=(9, 13),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "int64"}),),
        types={"T": {9: ("classic",), 13: ("classic", "bfloat16")}},
        exact=True,
        widen=("unsigned", "strings"),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.X = self.find_input("X")

    def shape_of_Y(self) -> Any:
        return (self.X.rank if has_rank(self.X) else None, None)

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def disputes_0(self) -> Any:
        return self.X.rank == 0

    disputes = (
        (
            disputes_0,
            "onnxruntime gives a scalar one coordinate, where the standard gives it none.",
        ),
    )

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0.nonzero().T", self.X))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
