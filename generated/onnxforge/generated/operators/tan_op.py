# Generated from specs/elementwise/Tan.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class TanRules(Operator):
    signature = declare(
        ("", "Tan"), [7, 22], Attributes, {"input": "T"}, {"output": "T"},
        {"T": {7: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("_0.tan()", node.input))]
    cuda_rules = [lambda node: DeviceCall("Tan_0", [], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
