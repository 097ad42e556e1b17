# Generated from specs/shape/Size.yaml. Do not edit.
from ..library.draws.basic import tensor
from ..library.rules.arithmetic import count_of
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class SizeRules(Operator):
    signature = declare(
        ("", "Size"), [1, 13, 19, 21, 23, 24, 25], Attributes, {"data": "T"}, {"size": "T1"},
        {
            "T": {
                1: ["classic"], 13: ["classic", "bfloat16"], 19: ["previous", "float8"],
                21: ["previous", "uint4", "int4"], 23: ["previous", "float4e2m1"],
                24: ["previous", "float8e8m0"], 25: ["previous", "uint2", "int2"],
            },
            "T1": ["int64"],
        },
        exact=True,
    )
    shape_rules = {"size": lambda node: ()}
    torch_rules = [
        rule(lambda node: Code("torch.tensor(math.prod(_0.shape), device=device)", node.data))
    ]
    known_value = lambda node: count_of(node.data)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("data", lambda: tensor(draw, special=True))
