# Generated from specs/elementwise/Less.yaml. Do not edit.
from ..library.rules.arithmetic import comparison
from ._binary import BinaryFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, DeviceCall, declare, guarded, rule


class LessAttributes(Attributes):
    axis = Accessor[int | None]("int", until=7)
    broadcast = Accessor[int]("int", default=0, until=7)


class LessRules(BinaryFamily):
    signature = declare(
        ("", "Less"), [1, 7, 9, 13], LessAttributes, {"A": "T", "B": "T"}, {"C": "T1"},
        {"T": {1: ["ieee"], 9: ["numeric"], 13: ["numeric", "bfloat16"]}, "T1": ["bool"]},
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["ordered", "strings"],
    )
    torch_rules = [
        rule(lambda node: Code("_0 < _1", node.let_code_of_left, node.let_code_of_right))
    ]
    cuda_rules = [
        guarded(
            lambda node: not node.let_has_axis,
            lambda node: DeviceCall("Less_0", [], [node.A, node.B]),
        )
    ]
    known_value = lambda node: None if node.let_has_axis else comparison("<", node.A, node.B)
