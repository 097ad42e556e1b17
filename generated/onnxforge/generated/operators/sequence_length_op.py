# Generated from specs/sequence/SequenceLength.yaml. Do not edit.
from ..library.draws.sequences import any_sequence
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class SequenceLengthRules(Operator):
    signature = declare(
        ("", "SequenceLength"), [11], Attributes, {"input_sequence": "S"}, {"length": "I"},
        {"I": ["int64"], "S": ["seq(classic)"]}, exact=True,
    )
    shape_rules = {"length": lambda node: ()}
    torch_rules = [
        rule(lambda node: Code("torch.tensor(len(_0), device=device)", node.input_sequence))
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input_sequence", lambda: any_sequence(draw))
