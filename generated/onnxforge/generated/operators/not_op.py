# Generated from specs/elementwise/Not.yaml. Do not edit.
from ..library.draws.basic import tensor
from ..library.rules.arithmetic import computed
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class NotRules(Operator):
    signature = declare(
        ("", "Not"), [1], Attributes, {"X": "T"}, {"Y": "T"}, {"T": ["bool"]}, exact=True,
        elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    torch_rules = [rule(lambda node: Code("~_0", node.X))]
    cuda_rules = [lambda node: DeviceCall("Not_0", [], [node.X])]
    known_value = lambda node: computed("torch.sym_not(_0)", node.X)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw))
