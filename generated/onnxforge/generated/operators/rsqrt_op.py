# Generated from specs/fused/Rsqrt.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class RsqrtRules(Operator):
    signature = declare(
        ("onnxforge", "Rsqrt"), [1], Attributes, {"X": "T"}, {"Y": "T"}, {"T": ["ieee"]},
        elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("_0.rsqrt()", node.X))]
    cuda_rules = [lambda node: DeviceCall("Rsqrt_0", [node.type_variable("T")], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
