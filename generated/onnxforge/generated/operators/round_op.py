# Generated from specs/elementwise/Round.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class RoundRules(Operator):
    signature = declare(
        ("", "Round"), [11, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {11: ["ieee"], 22: ["floats"]}}, exact=True, elementwise=True,
        on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("_0.round()", node.X))]
    cuda_rules = [lambda node: DeviceCall("Round_0", [], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
