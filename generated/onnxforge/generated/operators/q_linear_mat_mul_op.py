# Generated from specs/quantization/QLinearMatMul.yaml. Do not edit.
from ..library.draws.basic import broadcastable, choice, integer, size
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.quantization import float_operand, has_wide_pairs, zero_point_of
from ..library.rules.shapes import product_shape
from ..library.rules.validity import require_per_line
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, guarded, rule


class QLinearMatMulRules(Operator):
    signature = declare(
        ("", "QLinearMatMul"), [10, 21], Attributes,
        {
            "a": "T1",
            "a_scale": {"type": {10: "float", 21: "TS"}, "buffer": True, "scale": True},
            "a_zero_point": "T1", "b": "T2",
            "b_scale": {"type": {10: "float", 21: "TS"}, "buffer": True, "scale": True},
            "b_zero_point": "T2",
            "y_scale": {"type": {10: "float", 21: "TS"}, "buffer": True, "scale": True},
            "y_zero_point": "T3",
        },
        {"y": "T3"},
        {
            "T1": {10: ["int8", "uint8"], 21: ["previous", "float8"]},
            "T2": {10: ["int8", "uint8"], 21: ["previous", "float8"]},
            "T3": {10: ["int8", "uint8"], 21: ["previous", "float8"]},
            "TS": ["float", "float16", "bfloat16"],
        },
        exact=True,
    )
    shape_rules = {"y": lambda node: product_shape(node.a.shape, node.b.shape)}
    requirements = [
        ("a_scale", lambda node: require_per_line(node.a_scale, node.a, -2)),
        ("a_zero_point", lambda node: require_per_line(node.a_zero_point, node.a, -2)),
        ("b_scale", lambda node: require_per_line(node.b_scale, node.b, -1)),
        ("b_zero_point", lambda node: require_per_line(node.b_zero_point, node.b, -1)),
    ]
    disputes = [
        (
            lambda node: has_wide_pairs(node.a, node.b),
            "Without VNNI, onnxruntime on x86 saturates each pair of products to 16 bits.",
        ),
        (
            lambda node: node.a.shape[-1] == 0,
            "onnxruntime leaves the result of an empty sum unwritten.",
        ),
    ]
    expansions = [
        guarded(
            lambda node, op, dequantize: (
                dequantize and node.a_scale.rank <= 1 and (node.b_scale.rank <= 1)
            ),
            lambda node, op, dequantize: op.QuantizeLinear(
                op.MatMul(
                    float_operand(op, node.a, node.a_scale, node.a_zero_point, -2),
                    float_operand(op, node.b, node.b_scale, node.b_zero_point, -1),
                ),
                node.y_scale, node.y_zero_point, axis=-2,
            ),
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: node.find_output("y").is_float,
            emit=lambda node: Code(
                "ops.to_float8(ops.float8_matmul(_0, _1, (_2, _3, _4), (_5, _6, _7)), _8)",
                node.a, node.b, node.a_scale, node.b_scale, node.y_scale, node.a_zero_point,
                node.b_zero_point, node.y_zero_point, node.find_output("y").dtype,
            ),
        ),
        rule(
            when=lambda node: node.a.is_float or node.b.is_float,
            emit=lambda node: Code(
                "ops.float8_matmul(_0, _1, (_2, _3, _4), (_5, _6, _7)).clamp(*_8).nan_to_num(_9).to(_10)",
                node.a, node.b, node.a_scale, node.b_scale, node.y_scale, node.a_zero_point,
                node.b_zero_point, node.y_zero_point, node.find_output("y").dtype.limits,
                node.find_output("y").dtype.limits[0], node.find_output("y").dtype,
            ),
        ),
        rule(
            lambda node: Code(
                "ops.quantized_matmul(_0, _1, scales=(_2, _3, _4), zero_points=(_5, _6, _7), dtype=_8)",
                node.a, node.b, node.a_scale, node.b_scale, node.y_scale,
                zero_point_of(node.a_zero_point), zero_point_of(node.b_zero_point),
                zero_point_of(node.y_zero_point), node.find_output("y").dtype,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_a = draw.step(
            "a", lambda: random_codes(draw, [size(draw) for _ in range(integer(draw, 1, 3))])
        )
        drawn_b = draw.step(
            "b",
            lambda: random_codes(
                draw,
                [
                    *choice(draw, [], broadcastable(draw, drawn_a.shape[:-2])), drawn_a.shape[-1],
                    size(draw),
                ],
            ),
        )
        drawn_rows = draw.step(
            "_rows",
            lambda: choice(
                draw, [], [1], drawn_a.shape[:-1] if drawn_a.rank < 3 else [*drawn_a.shape[:-1], 1]
            ),
        )
        drawn_columns = draw.step(
            "_columns",
            lambda: choice(
                draw, [], drawn_b.shape[-1:] if drawn_b.rank == 2 or drawn_a.rank == 1 else []
            ),
        )
        draw.step("a_scale", lambda: random_scale(draw, drawn_rows))
        draw.step("a_zero_point", lambda: random_zero_point(draw, drawn_rows))
        drawn_b_scale = draw.step(
            "b_scale", lambda: random_scale(draw, drawn_columns if drawn_b.rank == 2 else [])
        )
        draw.step("b_zero_point", lambda: random_zero_point(draw, drawn_b_scale.shape))
        draw.step("y_scale", lambda: random_scale(draw, about=0.2))
        draw.step(
            "y_zero_point",
            lambda: random_zero_point(draw, dtype=choice(draw, drawn_a.dtype, draw.dtype("T3"))),
        )
