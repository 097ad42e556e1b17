# Generated from specs/sequence/SequenceLength.yaml. Do not edit.
"""The attributes and rules of SequenceLength."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.sequences import any_sequence


class SequenceLengthAttributes(Attributes):
    pass


class SequenceLengthRules(Operator):
    signature = Signature(
        domain="",
        name="SequenceLength",
        versions=(11,),
        inputs=(Parameter(name="input_sequence", type={0: "S"}),),
        outputs=(Parameter(name="length", type={0: "I"}),),
        types={"I": {0: ("int64",)}, "S": {0: ("seq(classic)",)}},
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.input_sequence = self.find_input("input_sequence")

    def shape_of_length(self) -> Any:
        return ()

    shape_rules: ClassVar = {"length": shape_of_length}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("torch.tensor(len(_0), device=device)", self.input_sequence))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input_sequence", lambda: any_sequence(draw))
