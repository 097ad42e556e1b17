# Generated from specs/fused/Silu.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class SiluRules(Operator):
    signature = declare(
        ("onnxforge", "Silu"), [1], Attributes, {"X": "T"}, {"Y": "T"}, {"T": ["floats"]},
        elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("F.silu(_0)", node.X))]
    cuda_rules = [lambda node: DeviceCall("Silu_0", [], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw))
