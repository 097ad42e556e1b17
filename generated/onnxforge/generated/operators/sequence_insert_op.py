# Generated from specs/sequence/SequenceInsert.yaml. Do not edit.
from ..library.draws._sequence_insert_op import new_element
from ..library.draws.basic import integer, maybe
from ..library.draws.sequences import any_sequence, shortest_length
from ..library.rules.sequences import is_in_place, shared_shape
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class SequenceInsertRules(Operator):
    signature = declare(
        ("", "SequenceInsert"), [11], Attributes,
        {
            "input_sequence": "S", "tensor": "T",
            "position": {"type": "I", "optional": True, "python": "int"},
        },
        {"output_sequence": "S"},
        {"I": ["int32", "int64"], "S": ["seq(classic)"], "T": ["classic"]}, exact=True,
    )
    shape_rules = {"output_sequence": lambda node: shared_shape(node.input_sequence, node.tensor)}
    refusals = [
        (
            lambda node: node.tensor.dtype != node.input_sequence.dtype,
            "the tensor differs in type from the elements of the sequence",
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: node.position is None,
            emit=lambda node: (
                (Code("ops.append_to(_0, _1)", node.input_sequence, node.tensor))
                if (is_in_place(node.find_output("output_sequence")))
                else Code("[*_0, _1]", node.input_sequence, node.tensor)
            ),
        ),
        rule(
            lambda node: Code(
                "ops.sequence_insert(_0, _1, _2, in_place=_3)", node.input_sequence, node.tensor,
                node.position, is_in_place(node.find_output("output_sequence")),
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input_sequence = draw.step("input_sequence", lambda: any_sequence(draw))
        draw.step("tensor", lambda: new_element(draw, drawn_input_sequence))
        draw.step(
            "position",
            lambda: maybe(
                draw,
                integer(
                    draw, -shortest_length(drawn_input_sequence),
                    shortest_length(drawn_input_sequence),
                ),
            ),
        )
