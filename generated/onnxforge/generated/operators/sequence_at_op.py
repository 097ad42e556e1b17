# Generated from specs/sequence/SequenceAt.yaml. Do not edit.
"""The attributes and rules of SequenceAt."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import axis_of
from ..library.draws.sequences import any_sequence, shortest_length
from ..library.rules.sequences import shared_shape


class SequenceAtAttributes(Attributes):
    pass


class SequenceAtRules(Operator):
    signature = Signature(
        domain="",
        name="SequenceAt",
        versions=(11,),
        inputs=(
            Parameter(name="input_sequence", type={0: "S"}),
            Parameter(name="position", type={0: "I"}, python="int"),
        ),
        outputs=(Parameter(name="tensor", type={0: "T"}),),
        types={"I": {0: ("int32", "int64")}, "S": {0: ("seq(classic)",)}, "T": {0: ("classic",)}},
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.input_sequence = self.find_input("input_sequence")
        self.position = self.find_input("position")

    def type_of_tensor(self) -> Any:
        return self.input_sequence.dtype

    type_rules: ClassVar = {"tensor": type_of_tensor}

    def shape_of_tensor(self) -> Any:
        return shared_shape(self.input_sequence)

    shape_rules: ClassVar = {"tensor": shape_of_tensor}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("_0[_1]", self.input_sequence, self.position))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input_sequence = draw.step("input_sequence", lambda: any_sequence(draw, min_length=1))
        draw.step("position", lambda: axis_of(draw, shortest_length(drawn_input_sequence)))
