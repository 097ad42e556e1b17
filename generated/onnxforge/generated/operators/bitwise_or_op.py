# Generated from specs/elementwise/BitwiseOr.yaml. Do not edit.
from ..library.rules.operands import operand
from ._pair import PairFamily
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, declare, rule


class BitwiseOrRules(PairFamily):
    signature = declare(
        ("", "BitwiseOr"), [18], Attributes, {"A": "T", "B": "T"}, {"C": "T"}, {"T": ["integers"]},
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["unsigned"],
    )
    torch_rules = [
        rule(lambda node: Code("_0 | _1", operand(node.A, node.B), operand(node.B, node.A)))
    ]
    cuda_rules = [lambda node: DeviceCall("BitwiseOr_0", [], [node.A, node.B])]
