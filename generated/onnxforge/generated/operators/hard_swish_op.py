# Generated from specs/activation/HardSwish.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class HardSwishRules(Operator):
    signature = declare(
        ("", "HardSwish"), [14, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {14: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("F.hardswish(_0)", node.X))]
    cuda_rules = [lambda node: DeviceCall("HardSwish_0", [node.type_variable("T")], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw))
