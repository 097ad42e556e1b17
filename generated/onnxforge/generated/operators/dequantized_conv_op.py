# Generated from specs/fused/DequantizedConv.yaml. Do not edit.
from ..library.draws.basic import chance, choice, integer, maybe, new_weight, size, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.draws.window import random_window
from ..library.rules.coded_bias import as_vector, bias_options, owns_bias
from ..library.rules.operands import are_stored
from ._convolution import ConvolutionFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, declare, rule


class DequantizedConvAttributes(Attributes):
    auto_pad = Accessor[str](
        "string", default="NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
    )
    dilations = Accessor[tuple[int, ...] | None]("ints")
    group = Accessor[int]("int", default=1)
    kernel_shape = Accessor[tuple[int, ...] | None]("ints")
    pads = Accessor[tuple[int, ...] | None]("ints")
    strides = Accessor[tuple[int, ...] | None]("ints")


class DequantizedConvRules(ConvolutionFamily):
    signature = declare(
        ("onnxforge", "DequantizedConv"), [1], DequantizedConvAttributes,
        {
            "X": "T", "W": "Codes", "scale": {"type": "T", "buffer": True},
            "zero_point": {"type": "Codes", "optional": True},
            "B": {"type": "Bias", "optional": True},
            "bias_scale": {"type": "T", "optional": True, "buffer": True},
        },
        {"Y": "T"},
        {
            "T": ["float", "float16"], "Codes": ["int8", "uint8"],
            "Bias": ["float", "float16", "int32"],
        },
    )
    let_is_layer = property(
        lambda node: (
            are_stored(node.W, node.scale, node.zero_point) and owns_bias(node.B, node.bias_scale)
        )
    )
    let_arguments = property(
        lambda node: dict(
            **node.let_options, **bias_options(node.B, node.bias_scale),
            per_channel=node.scale.rank > 0, signed=node.W.dtype == "int8",
            zero_point=node.zero_point is not None,
        )
    )
    torch_rules = [
        rule(
            when=lambda node: node.let_is_layer and node.W.rank == 3,
            module=lambda node: Code(
                "ops.DequantizedConv1d(*_0, **_1)", node.let_sizes, node.let_arguments
            ),
            state=lambda node: {
                "weight_quantized": node.W, "weight_scale": node.scale,
                "weight_zero_point": node.zero_point, "bias": None if node.bias_scale else node.B,
                "bias_quantized": node.B if node.bias_scale else None,
                "bias_scale": as_vector(node.bias_scale),
            },
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            when=lambda node: node.let_is_layer and node.W.rank == 4,
            module=lambda node: Code(
                "ops.DequantizedConv2d(*_0, **_1)", node.let_sizes, node.let_arguments
            ),
            state=lambda node: {
                "weight_quantized": node.W, "weight_scale": node.scale,
                "weight_zero_point": node.zero_point, "bias": None if node.bias_scale else node.B,
                "bias_quantized": node.B if node.bias_scale else None,
                "bias_scale": as_vector(node.bias_scale),
            },
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            when=lambda node: node.let_is_layer and node.W.rank == 5,
            module=lambda node: Code(
                "ops.DequantizedConv3d(*_0, **_1)", node.let_sizes, node.let_arguments
            ),
            state=lambda node: {
                "weight_quantized": node.W, "weight_scale": node.scale,
                "weight_zero_point": node.zero_point, "bias": None if node.bias_scale else node.B,
                "bias_quantized": node.B if node.bias_scale else None,
                "bias_scale": as_vector(node.bias_scale),
            },
            emit=lambda node: Code("module(_0)", node.let_code_of_padded),
        ),
        rule(
            lambda node: Code(
                "ops.conv(_0, ops.dequantize_linear(_1, _2, zero_point=_3, axis=0), _4, strides=_5, pads=_6, dilations=_7, groups=_8, auto_pad=_9)",
                node.X, node.W, node.scale, node.zero_point,
                (
                    (Code("_0", node.B))
                    if (node.bias_scale is None)
                    else Code("ops.dequantize_linear(_0, _1, axis=0)", node.B, node.bias_scale)
                ),
                node.strides, node.pads, node.dilations, node.group, node.auto_pad,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_window = draw.step(
            "_window", lambda: random_window(draw, rank=choice(draw, 1, 2, 2, 3))
        )
        drawn_group = draw.step("group", lambda: choice(draw, 1, 1, 2))
        drawn_X = draw.step(
            "X",
            lambda: tensor(
                draw,
                [size(draw), drawn_group * integer(draw, 1, 2), *drawn_window.input_sizes],
                low=-2, high=2,
            ),
        )
        drawn_W = draw.step(
            "W",
            lambda: random_codes(
                draw,
                [
                    drawn_group * integer(draw, 1, 2), drawn_X.shape[1] // drawn_group,
                    *drawn_window.kernel,
                ],
            ),
        )
        drawn_coding = draw.step("_coding", lambda: choice(draw, [], drawn_W.shape[:1]))
        draw.step("scale", lambda: random_scale(draw, drawn_coding))
        draw.step(
            "zero_point", lambda: random_zero_point(draw, drawn_coding) if chance(draw) else None
        )
        drawn_bias_scale = draw.step(
            "bias_scale", lambda: random_scale(draw, drawn_coding) if chance(draw) else None
        )
        draw.step(
            "B",
            lambda: (
                tensor(draw, drawn_W.shape[:1], dtype="int32", low=-99, high=99)
                if drawn_bias_scale is not None
                else new_weight(draw, drawn_W.shape[:1], drawn_X.dtype)
                if chance(draw)
                else None
            ),
        )
        draw.step("kernel_shape", lambda: maybe(draw, drawn_window.kernel))
        draw.step("strides", lambda: drawn_window.strides)
        draw.step("dilations", lambda: drawn_window.dilations)
        draw.step("pads", lambda: drawn_window.pads)
        draw.step("auto_pad", lambda: drawn_window.auto_pad)
