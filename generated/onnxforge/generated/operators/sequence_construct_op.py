# Generated from specs/sequence/SequenceConstruct.yaml. Do not edit.
from ..library.draws.basic import integer, maybe, tensor
from ..library.rules.sequences import shared_shape
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class SequenceConstructRules(Operator):
    signature = declare(
        ("", "SequenceConstruct"), [11], Attributes, {"inputs": {"type": "T", "variadic": True}},
        {"output_sequence": "S"}, {"S": ["seq(classic)"], "T": ["classic"]}, exact=True,
    )
    type_rules = {"output_sequence": lambda node: node.inputs[0].type.inside("seq")}
    shape_rules = {"output_sequence": lambda node: shared_shape(*node.inputs)}
    torch_rules = [rule(lambda node: Code("[*_0]", node.inputs))]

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
