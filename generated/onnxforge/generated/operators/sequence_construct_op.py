# Generated from specs/sequence/SequenceConstruct.yaml. Do not edit.
"""The attributes and rules of SequenceConstruct."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import integer, maybe, tensor
from ..library.rules.sequences import shared_shape


class SequenceConstructAttributes(Attributes):
    pass


class SequenceConstructRules(Operator):
    signature = Signature(
        domain="",
        name="SequenceConstruct",
        versions=(11,),
        inputs=(Parameter(name="inputs", type={0: "T"}, variadic=True),),
        outputs=(Parameter(name="output_sequence", type={0: "S"}),),
        types={"S": {0: ("seq(classic)",)}, "T": {0: ("classic",)}},
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.inputs = self.find_input("inputs")

    def type_of_output_sequence(self) -> Any:
        return self.inputs[0].type.inside("seq")

    type_rules: ClassVar = {"output_sequence": type_of_output_sequence}

    def shape_of_output_sequence(self) -> Any:
        return shared_shape(*self.inputs)

    shape_rules: ClassVar = {"output_sequence": shape_of_output_sequence}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("[*_0]", self.inputs))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_inputs = draw.step("inputs", lambda: [tensor(draw, special=True)])
        draw.step(
            "_more",
            lambda: drawn_inputs.extend(
                (
                    tensor(draw, maybe(draw, drawn_inputs[0].shape), dtype=draw.dtype("T"))
                    for _ in range(integer(draw, 0, 2))
                )
            ),
        )
