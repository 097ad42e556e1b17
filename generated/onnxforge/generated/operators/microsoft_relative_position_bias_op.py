# Generated from specs/attention/RelativePositionBias.yaml. Do not edit.
from ..library.draws.basic import choice, integer, new_weight, size
from ..library.rules.validity import require_rank
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class MicrosoftRelativePositionBiasAttributes(Attributes):
    is_bidirectional = Accessor[int]("int", default=0)
    max_distance = Accessor[int]("int", required=True)


class MicrosoftRelativePositionBiasRules(Operator):
    signature = declare(
        ("com.microsoft", "RelativePositionBias"), [1], MicrosoftRelativePositionBiasAttributes,
        {
            "bias_table": "T", "query_length": {"type": "int64", "python": "int"},
            "key_length": {"type": "int64", "python": "int"},
        },
        {"output": "T"}, {"T": ["float", "float16"]}, exact=True,
    )
    let_exact_distances = property(
        lambda node: node.bias_table.shape[0] // (4 if node.is_bidirectional else 2)
    )
    shape_rules = {
        "output": lambda node: (1, node.bias_table.shape[1], node.query_length, node.key_length)
    }
    requirements = [
        ("bias_table", lambda node: require_rank(node.bias_table, 2)),
        ("bias_table", lambda node: node.let_exact_distances > 0, "exact_distances > 0"),
        ("query_length", lambda node: node.query_length >= 0, "query_length >= 0"),
        ("key_length", lambda node: node.key_length >= 0, "key_length >= 0"),
        (
            "max_distance",
            lambda node: node.max_distance > node.let_exact_distances,
            "max_distance > exact_distances",
        ),
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.relative_position_bias(_0, _1, _2, _3, bidirectional=_4)", node.bias_table,
                node.query_length, node.key_length, node.max_distance, bool(node.is_bidirectional),
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("is_bidirectional", lambda: choice(draw, 0, 1))
        draw.step(
            "bias_table", lambda: new_weight(draw, [integer(draw, 4, 12), integer(draw, 1, 3)])
        )
        draw.step("max_distance", lambda: integer(draw, 7, 16))
        drawn_query_length = draw.step("query_length", lambda: size(draw, 0, 20))
        draw.step("key_length", lambda: drawn_query_length)
