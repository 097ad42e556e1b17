# Generated from specs/quantization/MatMulInteger.yaml. Do not edit.
from ..library.draws.basic import broadcastable, chance, choice, integer, size
from ..library.draws.quantization import random_codes, random_zero_point
from ..library.rules.quantization import has_wide_pairs, zero_point_of
from ..library.rules.shapes import product_shape
from ..library.rules.validity import require_per_line
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class MatMulIntegerRules(Operator):
    signature = declare(
        ("", "MatMulInteger"), [10], Attributes,
        {
            "A": "T1", "B": "T2", "a_zero_point": {"type": "T1", "optional": True},
            "b_zero_point": {"type": "T2", "optional": True},
        },
        {"Y": "T3"}, {"T1": ["int8", "uint8"], "T2": ["int8", "uint8"], "T3": ["int32"]},
        exact=True,
    )
    shape_rules = {"Y": lambda node: product_shape(node.A.shape, node.B.shape)}
    requirements = [
        ("a_zero_point", lambda node: require_per_line(node.a_zero_point, node.A, -2)),
        ("b_zero_point", lambda node: require_per_line(node.b_zero_point, node.B, -1)),
    ]
    disputes = [
        (
            lambda node: has_wide_pairs(node.A, node.B),
            "Without VNNI, onnxruntime on x86 saturates each pair of products to 16 bits.",
        ),
        (
            lambda node: node.A.shape[-1] == 0,
            "onnxruntime leaves the result of an empty sum unwritten.",
        ),
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.integer_matmul(_0, _1, a_zero_point=_2, b_zero_point=_3)", node.A, node.B,
                zero_point_of(node.a_zero_point), zero_point_of(node.b_zero_point),
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_inner = draw.step("_inner", lambda: choice(draw, size(draw), size(draw), 600))
        drawn_A = draw.step(
            "A",
            lambda: random_codes(
                draw, [*(size(draw) for _ in range(integer(draw, 0, 2))), drawn_inner]
            ),
        )
        drawn_B = draw.step(
            "B",
            lambda: random_codes(
                draw,
                choice(
                    draw, [drawn_inner], [drawn_inner, size(draw)],
                    [*broadcastable(draw, drawn_A.shape[:-2]), drawn_inner, size(draw)],
                ),
            ),
        )
        draw.step(
            "a_zero_point",
            lambda: (
                random_zero_point(
                    draw,
                    choice(
                        draw, [], [1],
                        drawn_A.shape[:-1] if drawn_A.rank < 3 else [*drawn_A.shape[:-1], 1],
                    ),
                )
                if chance(draw, 0.7)
                else None
            ),
        )
        draw.step(
            "b_zero_point",
            lambda: (
                random_zero_point(
                    draw,
                    choice(
                        draw, [],
                        drawn_B.shape[1:]
                        if drawn_B.rank < 3
                        else [*drawn_B.shape[:-2], 1, drawn_B.shape[-1]],
                    ),
                )
                if chance(draw, 0.7)
                else None
            ),
        )
