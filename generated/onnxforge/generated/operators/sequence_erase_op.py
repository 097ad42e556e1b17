# Generated from specs/sequence/SequenceErase.yaml. Do not edit.
from ..library.draws.basic import axis_of, maybe
from ..library.draws.sequences import any_sequence, shortest_length
from ..library.rules.sequences import is_in_place
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class SequenceEraseRules(Operator):
    signature = declare(
        ("", "SequenceErase"), [11], Attributes,
        {"input_sequence": "S", "position": {"type": "I", "optional": True, "python": "int"}},
        {"output_sequence": "S"}, {"I": ["int32", "int64"], "S": ["seq(classic)"]}, exact=True,
    )
    let_place = property(lambda node: -1 if node.position is None else node.position)
    shape_rules = {"output_sequence": lambda node: node.input_sequence.shape}
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.sequence_erase(_0, position=_1, in_place=_2)", node.input_sequence,
                node.let_place, is_in_place(node.find_output("output_sequence")),
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input_sequence = draw.step("input_sequence", lambda: any_sequence(draw, min_length=1))
        draw.step(
            "position", lambda: maybe(draw, axis_of(draw, shortest_length(drawn_input_sequence)))
        )
