# Generated from specs/sequence/OptionalGetElement.yaml. Do not edit.
from ..library.draws.sequences import any_optional
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class OptionalGetElementRules(Operator):
    signature = declare(
        ("", "OptionalGetElement"), [15, 18, 28], Attributes, {"input": "O"}, {"output": "V"},
        {
            "O": {
                15: ["optional(seq(classic))", "optional(classic)"],
                18: ["previous", "classic", "seq(classic)"],
                28: [
                    "previous", "optional(float8)", "optional(bfloat16)", "optional(uint4)",
                    "optional(int4)", "optional(float4e2m1)", "optional(float8e8m0)",
                    "optional(uint2)", "optional(int2)", "optional(float6e2m3)",
                    "optional(float6e3m2)", "optional(seq(float8))", "optional(seq(bfloat16))",
                    "optional(seq(uint4))", "optional(seq(int4))", "optional(seq(float4e2m1))",
                    "optional(seq(float8e8m0))", "optional(seq(uint2))", "optional(seq(int2))",
                    "optional(seq(float6e2m3))", "optional(seq(float6e3m2))", "float8", "bfloat16",
                    "uint4", "int4", "float4e2m1", "float8e8m0", "uint2", "int2", "float6e2m3",
                    "float6e3m2", "seq(float8)", "seq(bfloat16)", "seq(uint4)", "seq(int4)",
                    "seq(float4e2m1)", "seq(float8e8m0)", "seq(uint2)", "seq(int2)",
                    "seq(float6e2m3)", "seq(float6e3m2)",
                ],
            },
            "V": {
                15: ["classic", "seq(classic)"],
                28: [
                    "previous", "float8", "bfloat16", "uint4", "int4", "float4e2m1", "float8e8m0",
                    "uint2", "int2", "float6e2m3", "float6e3m2", "seq(float8)", "seq(bfloat16)",
                    "seq(uint4)", "seq(int4)", "seq(float4e2m1)", "seq(float8e8m0)", "seq(uint2)",
                    "seq(int2)", "seq(float6e2m3)", "seq(float6e3m2)",
                ],
            },
        },
        exact=True,
    )
    type_rules = {
        "output": lambda node: (
            node.input.type.element if node.input.type.is_optional else node.input.type
        )
    }
    shape_rules = {"output": lambda node: node.input.shape}
    torch_rules = [rule(lambda node: Code("ops.get_element(_0)", node.input))]
    known_value = lambda node: None if node.input.type.is_optional else node.input

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: any_optional(draw, may_be_empty=False))
