# Generated from specs/elementwise/IsNaN.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class IsNaNRules(Operator):
    signature = declare(
        ("", "IsNaN"), [9, 13, 20], Attributes, {"X": "T1"}, {"Y": "T2"},
        {"T1": {9: ["ieee"], 13: ["floats"], 20: ["floats", "float8"]}, "T2": ["bool"]},
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["float8"],
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("_0.isnan()", node.X))]
    cuda_rules = [lambda node: DeviceCall("IsNaN_0", [], [node.X])]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
