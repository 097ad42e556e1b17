# Generated from specs/sequence/SequenceMap.yaml. Do not edit.
"""The attributes and rules of SequenceMap."""

from typing import Any

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.graph import Graph, Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import integer
from ..library.draws.sequences import mapped_inputs, mapping_body
from ..library.rules.sequences import mapping_loop


class SequenceMapAttributes(Attributes):
    @property
    def body(self) -> Graph:
        return self.get_graph("body", REQUIRED)


class SequenceMapRules(Operator):
    signature = Signature(
        domain="",
        name="SequenceMap",
        versions=(17,),
        inputs=(
            Parameter(name="input_sequence", type={0: "S"}),
            Parameter(
                name="additional_inputs",
                type={0: "V"},
                optional={0: True},
                variadic=True,
                mixed=True,
            ),
        ),
        outputs=(Parameter(name="out_sequence", type={0: "S"}, variadic=True, mixed=True),),
        attributes=(AttributeSpec(name="body", type={0: "graph"}, required={0: True}),),
        types={"S": {0: ("seq(classic)",)}, "V": {0: ("classic", "seq(classic)")}},
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = SequenceMapAttributes(node)
        self.input_sequence = self.find_input("input_sequence")
        self.additional_inputs = self.find_input("additional_inputs")
        self.body: Any = attributes.body

    def control_flow(self) -> Any:
        return mapping_loop(self.body, self.input_sequence, self.additional_inputs)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_inputs = draw.step("_inputs", lambda: mapped_inputs(draw))
        draw.step("input_sequence", lambda: drawn_inputs[0])
        draw.step("additional_inputs", lambda: drawn_inputs[1:])
        drawn_output_count = draw.step("output_count", lambda: integer(draw, 1, 2))
        draw.step("body", lambda: mapping_body(draw, drawn_inputs, drawn_output_count))
