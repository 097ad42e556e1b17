# Generated from specs/sequence/SequenceAt.yaml. Do not edit.
from ..library.draws.basic import axis_of
from ..library.draws.sequences import any_sequence, shortest_length
from ..library.rules.sequences import shared_shape
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class SequenceAtRules(Operator):
    signature = declare(
        ("", "SequenceAt"), [11], Attributes,
        {"input_sequence": "S", "position": {"type": "I", "python": "int"}}, {"tensor": "T"},
        {"I": ["int32", "int64"], "S": ["seq(classic)"], "T": ["classic"]}, exact=True,
    )
    type_rules = {"tensor": lambda node: node.input_sequence.dtype}
    shape_rules = {"tensor": lambda node: shared_shape(node.input_sequence)}
    torch_rules = [rule(lambda node: Code("_0[_1]", node.input_sequence, node.position))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input_sequence = draw.step("input_sequence", lambda: any_sequence(draw, min_length=1))
        draw.step("position", lambda: axis_of(draw, shortest_length(drawn_input_sequence)))
