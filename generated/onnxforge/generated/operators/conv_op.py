# Generated from specs/window/Conv.yaml. Do not edit.
from ..library.draws.basic import chance, choice, integer, maybe, new_weight, size, tensor
from ..library.draws.window import column_window, random_window
from ..library.rules.operands import are_weights, given_values
from ..library.rules.shapes import unknown_sizes
from ..library.rules.validity import (
    require_at_least, require_min_rank, require_multiple, require_shape,
)
from ._convolution import ConvolutionFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, declare, rule


class ConvAttributes(Attributes):
    auto_pad = Accessor[str](
        "string", default="NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
    )
    dilations = Accessor[tuple[int, ...] | None]("ints")
    group = Accessor[int]("int", default=1)
    kernel_shape = Accessor[tuple[int, ...] | None]("ints")
    pads = Accessor[tuple[int, ...] | None]("ints")
    strides = Accessor[tuple[int, ...] | None]("ints")


class ConvRules(ConvolutionFamily):
    signature = declare(
        ("", "Conv"), [1, 11, 22], ConvAttributes,
        {"X": "T", "W": "T", "B": {"type": "T", "optional": True}}, {"Y": "T"},
        {"T": {1: ["ieee"], 22: ["floats"]}},
    )
    requirements = [
        ("W", lambda node: require_min_rank(node.W, 3)),
        ("group", lambda node: require_multiple(node.W.shape[0], node.group)),
        (
            "X",
            lambda node: require_shape(
                node.X, (None, node.W.shape[1] * node.group, *unknown_sizes(node.W.rank - 2))
            ),
        ),
        ("B", lambda node: require_shape(node.B, node.W.shape[:1])),
        (
            "kernel_shape",
            lambda node: not node.kernel_shape or node.kernel_shape == node.W.shape[2:],
            "not kernel_shape or kernel_shape == W.shape[2:]",
        ),
        ("pads", lambda node: require_at_least(node.pads, 0)),
    ]
    torch_rules = [
        rule(
            when=lambda node: node.W.rank == 3 and are_weights(node.W, node.B),
            module=lambda node: Code(
                "nn.Conv1d(*_0, **_1, bias=_2)", node.let_sizes, node.let_options,
                node.B is not None,
            ),
            state=lambda node: {"weight": node.W, "bias": node.B},
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            when=lambda node: (
                node.W.rank == 4
                and are_weights(node.W, node.B)
                and (node.W.shape[3] == node.X.shape[3] == 1 < node.W.shape[2])
                and (not any(node.let_window.padding(node.X)[1]))
            ),
            module=lambda node: Code(
                "ops.ColumnConv2d(*_0, **_1, bias=_2)", node.let_sizes, node.let_options,
                node.B is not None,
            ),
            state=lambda node: {"weight": node.W, "bias": node.B},
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            when=lambda node: node.W.rank == 4 and are_weights(node.W, node.B),
            module=lambda node: Code(
                "nn.Conv2d(*_0, **_1, bias=_2)", node.let_sizes, node.let_options,
                node.B is not None,
            ),
            state=lambda node: {"weight": node.W, "bias": node.B},
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            when=lambda node: node.W.rank == 5 and are_weights(node.W, node.B),
            module=lambda node: Code(
                "nn.Conv3d(*_0, **_1, bias=_2)", node.let_sizes, node.let_options,
                node.B is not None,
            ),
            state=lambda node: {"weight": node.W, "bias": node.B},
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            when=lambda node: node.W.rank == 3 and node.W.fixed_size,
            emit=lambda node: Code(
                "F.conv1d(_0, _1, *_2, **_3)", node.let_code_of_padded, node.W,
                given_values(node.B), node.let_options,
            ),
        ),
        rule(
            when=lambda node: node.W.rank == 4 and node.W.fixed_size,
            emit=lambda node: Code(
                "F.conv2d(_0, _1, *_2, **_3)", node.let_code_of_padded, node.W,
                given_values(node.B), node.let_options,
            ),
        ),
        rule(
            lambda node: Code(
                "ops.conv(_0, _1, _2, strides=_3, pads=_4, dilations=_5, groups=_6, auto_pad=_7)",
                node.X, node.W, node.B, node.strides, node.pads, node.dilations, node.group,
                node.auto_pad,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_window = draw.step(
            "_window",
            lambda: (
                column_window(draw)
                if chance(draw, 0.1)
                else random_window(draw, rank=choice(draw, 1, 1, 2, 2, 2, 3, 3, 4))
            ),
        )
        drawn_group = draw.step("group", lambda: choice(draw, 1, 1, 2, 3))
        drawn_X = draw.step(
            "X",
            lambda: tensor(
                draw, [size(draw), drawn_group * integer(draw, 1, 2), *drawn_window.input_sizes]
            ),
        )
        drawn_W = draw.step(
            "W",
            lambda: new_weight(
                draw,
                [
                    drawn_group * integer(draw, 1, 2), drawn_X.shape[1] // drawn_group,
                    *drawn_window.kernel,
                ],
            ),
        )
        draw.step("B", lambda: new_weight(draw, drawn_W.shape[:1]) if chance(draw) else None)
        draw.step("kernel_shape", lambda: maybe(draw, drawn_window.kernel))
        draw.step("strides", lambda: drawn_window.strides)
        draw.step("dilations", lambda: drawn_window.dilations)
        draw.step("pads", lambda: drawn_window.pads)
        draw.step("auto_pad", lambda: drawn_window.auto_pad)
