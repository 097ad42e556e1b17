# Generated from specs/elementwise/GreaterOrEqual.yaml. Do not edit.
from ..library.rules.arithmetic import comparison
from ..library.rules.operands import operand
from ._pair import PairFamily
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, declare, rule


class GreaterOrEqualRules(PairFamily):
    signature = declare(
        ("", "GreaterOrEqual"), [12, 16], Attributes, {"A": "T", "B": "T"}, {"C": "T1"},
        {"T": {12: ["numeric"], 16: ["numeric", "bfloat16"]}, "T1": ["bool"]}, exact=True,
        elementwise=True, on_cuda="generated kernel", widen=["ordered"],
    )
    torch_rules = [
        rule(lambda node: Code("_0 >= _1", operand(node.A, node.B), operand(node.B, node.A)))
    ]
    cuda_rules = [lambda node: DeviceCall("GreaterOrEqual_0", [], [node.A, node.B])]
    known_value = lambda node: comparison(">=", node.A, node.B)
