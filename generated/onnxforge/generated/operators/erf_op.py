# Generated from specs/elementwise/Erf.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class ErfRules(Operator):
    signature = declare(
        ("", "Erf"), [9, 13], Attributes, {"input": "T"}, {"output": "T"},
        {"T": {9: ["numeric"], 13: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [
        rule(
            lambda node: (
                (Code("_0.erf()", node.input))
                if (node.input.is_float)
                else Code("_0.double().erf().to(_0.dtype)", node.input)
            )
        )
    ]
    cuda_rules = [lambda node: DeviceCall("Erf_0", [node.type_variable("T")], [node.input])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=draw.dtype("T").is_float))
