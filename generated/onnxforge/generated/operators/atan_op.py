# Generated from specs/elementwise/Atan.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class AtanRules(Operator):
    signature = declare(
        ("", "Atan"), [7, 22], Attributes, {"input": "T"}, {"output": "T"},
        {"T": {7: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("_0.atan()", node.input))]
    cuda_rules = [lambda node: DeviceCall("Atan_0", [], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
