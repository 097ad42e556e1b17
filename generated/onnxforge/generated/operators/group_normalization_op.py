# Generated from specs/normalization/GroupNormalization.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import choice, integer, new_weight, size, tensor
from ..library.rules.layout import may_have_channels_last
from ..library.rules.normalization import has_several_places
from ..library.rules.operands import are_weights
from ..library.rules.validity import require_elements, require_min_rank, require_multiple
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class GroupNormalizationAttributes(Attributes):
    epsilon = Accessor[float]("float", default=9.999999747378752e-06)
    num_groups = Accessor[int]("int", required=True)
    stash_type = Accessor[int]("int", default=1, since=21)


class GroupNormalizationRules(Operator):
    signature = declare(
        ("", "GroupNormalization"), [18, 21], GroupNormalizationAttributes,
        {"X": "T", "scale": "T", "bias": "T"}, {"Y": "T"}, {"T": ["floats"]},
    )
    let_counts = property(
        lambda node: (node.X.shape[1], node.num_groups, 1) if node.opset < 21 else node.X.shape[1:2]
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    requirements = [
        ("X", lambda node: require_min_rank(node.X, 2)),
        ("num_groups", lambda node: require_multiple(node.X.shape[1], node.num_groups)),
        ("scale", lambda node: require_elements(node.scale, *node.let_counts)),
        ("bias", lambda node: require_elements(node.bias, *node.let_counts)),
    ]
    disputes = [
        (
            lambda node: any(
                (
                    group.mean() ** 2 > 50 * group.var()
                    for row in node.X.array.astype(float)
                    for group in np.split(row, node.num_groups)
                )
            ),
            "onnxruntime subtracts the squared mean, which loses a variance that is much smaller.",
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: (
                node.opset >= 21
                and are_weights(node.scale, node.bias)
                and (node.scale.shape[0] > node.num_groups or has_several_places(node.X))
            ),
            module=lambda node: Code(
                "nn.GroupNorm(_0, _1, eps=_2)", node.num_groups, node.scale.shape[0], node.epsilon
            ),
            state=lambda node: {"weight": node.scale, "bias": node.bias},
            emit=lambda node: (
                (Code("module(_0.contiguous())", node.X))
                if (may_have_channels_last(node.X))
                else Code("module(_0)", node.X)
            ),
        ),
        rule(
            when=lambda node: node.opset >= 21 and are_weights(node.scale, node.bias),
            module=lambda node: Code(
                "ops.AnySizeGroupNorm(_0, _1, eps=_2)", node.num_groups, node.scale.shape[0],
                node.epsilon,
            ),
            state=lambda node: {"weight": node.scale, "bias": node.bias},
            emit=lambda node: Code("module(_0)", node.X),
        ),
        rule(
            lambda node: Code(
                "ops.group_norm(_0, _1, _2, _3, groups=_4)", node.X, node.scale, node.bias,
                node.epsilon, node.num_groups,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_num_groups = draw.step("num_groups", lambda: integer(draw, 1, 3))
        drawn_X = draw.step(
            "X",
            lambda: tensor(
                draw,
                [
                    size(draw), drawn_num_groups * integer(draw, 1, 3),
                    *[size(draw, 1) for _ in range(integer(draw, 0, 2))],
                ],
            ),
        )
        drawn_scale = draw.step(
            "scale",
            lambda: new_weight(draw, [drawn_X.shape[1] if draw.opset >= 21 else drawn_num_groups]),
        )
        draw.step("bias", lambda: new_weight(draw, drawn_scale.shape))
        draw.step("epsilon", lambda: choice(draw, 1e-05, 0.001))
