# Generated from specs/elementwise/Log1p.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class Log1pRules(Operator):
    signature = declare(
        ("", "Log1p"), [29], Attributes, {"input": "T"}, {"output": "T"}, {"T": ["floats"]},
        elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("_0.log1p()", node.input))]
    cuda_rules = [lambda node: DeviceCall("Log1p_0", [], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
