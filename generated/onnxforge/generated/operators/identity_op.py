# Generated from specs/shape/Identity.yaml. Do not edit.
from ..library.draws.basic import tensor
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class IdentityRules(Operator):
    signature = declare(
        ("", "Identity"), [1, 13, 14, 16, 19, 21, 23, 24, 25], Attributes, {"input": "V"},
        {"output": "V"},
        {
            "V": {
                1: ["classic"], 13: ["classic", "bfloat16"], 14: ["previous", "seq(classic)"],
                16: ["previous", "optional(seq(classic))", "optional(classic)"],
                19: ["previous", "float8"], 21: ["previous", "uint4", "int4"],
                23: ["previous", "float4e2m1"], 24: ["previous", "float8e8m0"],
                25: ["previous", "uint2", "int2"],
            }
        },
        exact=True,
    )
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("_0", node.input))]
    known_value = lambda node: node.input

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
