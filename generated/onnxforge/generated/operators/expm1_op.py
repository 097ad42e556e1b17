# Generated from specs/elementwise/Expm1.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class Expm1Rules(Operator):
    signature = declare(
        ("", "Expm1"), [29], Attributes, {"input": "T"}, {"output": "T"}, {"T": ["floats"]},
        elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("_0.expm1()", node.input))]
    cuda_rules = [lambda node: DeviceCall("Expm1_0", [], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
