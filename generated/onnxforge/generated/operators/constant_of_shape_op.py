# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.
import math
from ..library.draws._constant_of_shape_op import one_element
from ..library.draws.basic import choice, integer, maybe, size, tensor
from ..library.rules.shapes import is_known, unknown_sizes
from onnxforge.core.types import DType
from onnxforge.rules.declaring import (
    Accessor, Attributes, Code, Draw, Operator, Value, declare, rule,
)


class ConstantOfShapeAttributes(Attributes):
    value = Accessor[Value | None]("tensor")


class ConstantOfShapeRules(Operator):
    signature = declare(
        ("", "ConstantOfShape"), [9, 20, 21, 23, 24, 25], ConstantOfShapeAttributes,
        {"input": {"type": "T1", "python": "ints"}}, {"output": "T2"},
        {
            "T1": ["int64"],
            "T2": {
                9: ["numeric", "bool"], 20: ["previous", "float8", "bfloat16"],
                21: ["previous", "uint4", "int4"], 23: ["previous", "float4e2m1"],
                24: ["previous", "float8e8m0"], 25: ["previous", "uint2", "int2"],
            },
        },
        exact=True,
    )
    let_fill = property(lambda node: 0.0 if node.value is None else node.value.array.item())
    type_rules = {"output": lambda node: DType.FLOAT if node.value is None else node.value.dtype}
    shape_rules = {
        "output": lambda node: (
            node.input if is_known(node.input) else unknown_sizes(len(node.input))
        )
    }
    torch_rules = [
        rule(
            when=lambda node: node.let_fill == 0 and math.copysign(1, node.let_fill) > 0,
            emit=lambda node: Code(
                "torch.zeros(_0, dtype=_1, device=device)", node.input,
                node.find_output("output").dtype,
            ),
        ),
        rule(
            when=lambda node: (
                node.let_fill == 1
                and (
                    node.find_output("output").dtype.bits >= 16
                    or node.find_output("output").dtype == "bool"
                )
            ),
            emit=lambda node: Code(
                "torch.ones(_0, dtype=_1, device=device)", node.input,
                node.find_output("output").dtype,
            ),
        ),
        rule(
            when=lambda node: (
                node.find_output("output").dtype.bits >= 16
                and (
                    abs(node.let_fill) < 2**63
                    or (
                        node.find_output("output").is_float
                        and abs(node.let_fill) >= node.find_output("output").dtype.limits[1]
                    )
                )
            ),
            emit=lambda node: Code(
                "torch.full(_0, _1, dtype=_2, device=device)", node.input, node.let_fill,
                node.find_output("output").dtype,
            ),
        ),
        rule(lambda node: Code("_0.to(device).reshape(()).expand(_1)", node.value, node.input)),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "input",
            lambda: choice(
                draw, tensor(draw, dtype="float").shape,
                [size(draw) for _ in range(integer(draw, 0, 3))],
            ),
        )
        draw.step("value", lambda: maybe(draw, one_element(draw, draw.dtype("T2")), 0.8))
