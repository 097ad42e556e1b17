# Generated from specs/elementwise/BitwiseNot.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class BitwiseNotRules(Operator):
    signature = declare(
        ("", "BitwiseNot"), [18], Attributes, {"X": "T"}, {"Y": "T"}, {"T": ["integers"]},
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["unsigned"],
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("~_0", node.X))]
    cuda_rules = [lambda node: DeviceCall("BitwiseNot_0", [], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
