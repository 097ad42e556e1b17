# Generated from specs/activation/Mish.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class MishRules(Operator):
    signature = declare(
        ("", "Mish"), [18, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {18: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("F.mish(_0)", node.X))]
    cuda_rules = [lambda node: DeviceCall("Mish_0", [], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
