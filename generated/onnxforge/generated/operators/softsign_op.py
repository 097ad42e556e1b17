# Generated from specs/activation/Softsign.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class SoftsignRules(Operator):
    signature = declare(
        ("", "Softsign"), [1, 22], Attributes, {"input": "T"}, {"output": "T"},
        {"T": {1: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("F.softsign(_0)", node.input))]
    cuda_rules = [lambda node: DeviceCall("Softsign_0", [node.type_variable("T")], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
