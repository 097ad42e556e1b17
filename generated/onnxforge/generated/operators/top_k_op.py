# Generated from specs/reduction/TopK.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import axis_of, choice, integer, tensor
from ..library.rules.shapes import is_known, with_size
from ..library.rules.validity import require_axis
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class TopKAttributes(Attributes):
    axis = Accessor[int]("int", default=-1)
    largest = Accessor[int]("int", default=1, since=11)
    sorted = Accessor[int]("int", default=1, since=11)
    k = Accessor[int | None]("int", required=True, until=10)


class TopKRules(Operator):
    signature = declare(
        ("", "TopK"), [1, 10, 11, 24], TopKAttributes,
        {"X": "T", "K": {"type": "int64", "python": "int", "since": 10}},
        {"Values": "T", "Indices": "I"},
        {"I": ["int64"], "T": {1: ["ieee"], 11: ["numeric"], 24: ["numeric", "bfloat16"]}},
        exact=True, widen=["ordered"],
    )
    let_count = property(lambda node: node.k if node.opset < 10 else node.K)
    shape_rules = dict.fromkeys(
        ["Values", "Indices"],
        lambda node: with_size(
            node.X.shape, node.axis, node.let_count if is_known(node.let_count) else None
        ),
    )
    requirements = [
        ("axis", lambda node: require_axis(node.axis, node.X)),
        ("k", lambda node: 0 <= node.k <= node.X.shape[node.axis], "0 <= k <= X.shape[axis]"),
        ("K", lambda node: 0 <= node.K <= node.X.shape[node.axis], "0 <= K <= X.shape[axis]"),
    ]
    disputes = [
        (lambda node: not node.sorted, "onnxruntime picks another of the orders that are allowed."),
        (
            lambda node: node.X.is_float and np.isnan(node.X.array).any(),
            "In onnxruntime, the result depends on where a NaN stands.",
        ),
    ]
    torch_rules = [
        rule(
            gives=1,
            emit=lambda node: Code(
                "_0.topk(_1, dim=_2, largest=_3).values", node.X, node.let_count, node.axis,
                bool(node.largest),
            ),
        ),
        rule(
            lambda node: Code(
                "ops.top_k(_0, _1, dim=_2, largest=_3)", node.X, node.let_count, node.axis,
                bool(node.largest),
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step(
            "X", lambda: tensor(draw, min_rank=1, min_size=1, max_size=6, special=True)
        )
        drawn_axis = draw.step("axis", lambda: choice(draw, -1, axis_of(draw, drawn_X)))
        draw.step("k", lambda: integer(draw, 1, drawn_X.shape[drawn_axis]))
        draw.step(
            "K",
            lambda: [
                choice(
                    draw, drawn_X.shape[drawn_axis], integer(draw, 0, drawn_X.shape[drawn_axis]),
                    integer(draw, 1, drawn_X.shape[drawn_axis]),
                )
            ],
        )
        draw.step("largest", lambda: choice(draw, 0, 1))
        draw.step("sorted", lambda: choice(draw, 0, 1, 1, 1))
