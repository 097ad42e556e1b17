# Generated from specs/normalization/LayerNormalization.yaml. Do not edit.
from ..library.draws.basic import axis_of, broadcastable, chance, choice, new_weight, tensor
from ..library.rules.normalization import covers_last_axes
from ..library.rules.operands import holds_non_finite
from ..library.rules.shapes import dtype_of, normalized_axis
from ..library.rules.validity import require_axis, require_broadcast
from onnxforge.rules.declaring import (
    Accessor, Attributes, Code, Draw, Operator, declare, guarded, rule,
)


class LayerNormalizationAttributes(Attributes):
    axis = Accessor[int]("int", default=-1)
    epsilon = Accessor[float]("float", default=9.999999747378752e-06)
    stash_type = Accessor[int]("int", default=1)


class LayerNormalizationRules(Operator):
    signature = declare(
        ("", "LayerNormalization"), [1, 17], LayerNormalizationAttributes,
        {
            "X": "T", "Scale": {"type": {1: "V", 17: "T"}},
            "B": {"type": {1: "V", 17: "T"}, "optional": True},
        },
        {
            "Y": {"type": {1: "V", 17: "T"}}, "Mean": {"type": "U", "optional": True},
            "InvStdDev": {"type": "U", "optional": True},
        },
        {
            "T": ["floats"], "U": {1: ["float", "double"], 17: ["float", "bfloat16"]},
            "V": ["floats"],
        },
    )
    let_first = property(lambda node: normalized_axis(node.axis, node.X.rank))
    let_statistics = property(
        lambda node: (*node.X.shape[: node.let_first], *[1] * (node.X.rank - node.let_first))
    )
    let_count = property(lambda node: -node.axis if node.axis < 0 else node.X.rank - node.axis)
    type_rules = dict.fromkeys(["Mean", "InvStdDev"], lambda node: dtype_of(node.stash_type))
    shape_rules = {
        "Y": lambda node: node.X.shape,
        **dict.fromkeys(["Mean", "InvStdDev"], lambda node: node.let_statistics),
    }
    requirements = [
        ("axis", lambda node: require_axis(node.axis, node.X)),
        ("Scale", lambda node: require_broadcast(node.Scale, node.X.shape)),
        ("B", lambda node: require_broadcast(node.B, node.X.shape)),
    ]
    disputes = [
        (
            lambda node: node.output_count > 1 and holds_non_finite(node.X),
            "onnxruntime's running mean turns an infinity into NaN.",
        ),
        (
            lambda node: (
                node.opset < 17
                and node.output_count > 1
                and (node.stash_type == 11 or not node.X.dtype == node.Scale.dtype == "float")
            ),
            "onnxruntime may then drop the axes of size 1 from the statistics.",
        ),
    ]
    expansions = [
        guarded(
            lambda node, op, dequantize: (
                node.output_count == 1
                and node.X.dtype == node.Scale.dtype
                and covers_last_axes(node.X, node.let_count, node.Scale, node.B)
            ),
            lambda node, op, dequantize: op.LayerNorm(
                node.X, node.Scale, node.B, axis=-node.let_count, epsilon=node.epsilon
            ),
        )
    ]
    torch_rules = [
        rule(
            lambda node: Code(
                "ops.layer_norm(_0, _1, _2, _3, _4, stash=_5)", node.X, node.Scale, node.B,
                node.axis, node.epsilon, dtype_of(node.stash_type),
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1))
        draw.step("V", lambda: drawn_X.dtype if chance(draw, 0.7) else None)
        drawn_axis = draw.step("axis", lambda: choice(draw, -1, axis_of(draw, drawn_X)))
        drawn_sizes = draw.step(
            "_sizes",
            lambda: (
                drawn_X.shape[drawn_axis:]
                if chance(draw, 0.7)
                else broadcastable(draw, drawn_X.shape, grow=False)
            ),
        )
        draw.step("Scale", lambda: new_weight(draw, drawn_sizes))
        draw.step("B", lambda: new_weight(draw, drawn_sizes) if chance(draw) else None)
        draw.step("epsilon", lambda: choice(draw, 1e-05, 0.001))
        draw.step("stash_type", lambda: choice(draw, 1, 1, 1, 16 if draw.opset >= 17 else 11))
        draw.step("output_count", lambda: choice(draw, 1, 1, 2, 3))
