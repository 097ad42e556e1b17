# Generated from specs/elementwise/Cosh.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class CoshRules(Operator):
    signature = declare(
        ("", "Cosh"), [9, 22], Attributes, {"input": "T"}, {"output": "T"},
        {"T": {9: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("_0.cosh()", node.input))]
    cuda_rules = [lambda node: DeviceCall("Cosh_0", [], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
