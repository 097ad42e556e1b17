# Generated from specs/activation/Softplus.yaml. Do not edit.
from ..library.draws.basic import chance, tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class SoftplusRules(Operator):
    signature = declare(
        ("", "Softplus"), [1, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {1: ["ieee"], 22: ["floats"]}}, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [
        rule(
            lambda node: (
                (Code("F.softplus(_0, threshold=40)", node.X))
                if (node.X.dtype == "double")
                else Code("F.softplus(_0)", node.X)
            )
        )
    ]
    cuda_rules = [lambda node: DeviceCall("Softplus_0", [], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "X",
            lambda: tensor(draw, special=True) if chance(draw) else tensor(draw, low=-50, high=50),
        )
