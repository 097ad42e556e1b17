# Generated from specs/fused/DequantizedLinear.yaml. Do not edit.
from ..library.draws.basic import chance, choice, integer, new_weight, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules._dequantized_linear_op import by_output, packed_rows
from ..library.rules.coded_bias import as_vector, bias_options, owns_bias
from ..library.rules.operands import are_private, are_stored
from ..library.rules.shapes import product_shape
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, Operator, declare, rule


class DequantizedLinearAttributes(Attributes):
    block_size = Accessor[int]("int", default=0)
    transposed = Accessor[int]("int", default=0)


class DequantizedLinearRules(Operator):
    signature = declare(
        ("onnxforge", "DequantizedLinear"), [1], DequantizedLinearAttributes,
        {
            "X": "T", "weight": "W", "scale": {"type": "T", "buffer": True},
            "zero_point": {"type": "W", "optional": True},
            "bias": {"type": "Bias", "optional": True},
            "bias_scale": {"type": "T", "optional": True, "buffer": True},
        },
        {"Y": "T"},
        {
            "T": ["float", "float16"], "W": ["int8", "uint8", "int4", "uint4"],
            "Bias": ["float", "float16", "int32"],
        },
    )
    let_sizes = property(
        lambda node: node.weight.shape[::-1] if node.transposed else node.weight.shape
    )
    let_is_layer = property(
        lambda node: (
            are_stored(node.weight, node.scale, node.zero_point)
            and owns_bias(node.bias, node.bias_scale)
            and node.weight.fixed_size
        )
    )
    let_signed = property(lambda node: node.weight.dtype.limits[0] < 0)
    let_has_zero_points = property(lambda node: node.zero_point is not None or not node.let_signed)
    let_axis = property(lambda node: node.transposed if node.block_size else 1 - node.transposed)
    shape_rules = {"Y": lambda node: product_shape(node.X.shape, node.let_sizes)}
    torch_rules = [
        rule(
            when=lambda node: (
                node.let_is_layer
                and node.block_size
                and (node.block_size % 2 == 0)
                and are_private(node.weight, node.scale, node.zero_point)
                and (not node.bias_scale)
            ),
            module=lambda node: Code(
                "ops.BlockLinear(*_0, bias=_1, bits=_2, block_size=_3, zero_points=_4)",
                node.let_sizes, node.bias is not None, node.weight.dtype.bits, node.block_size,
                node.let_has_zero_points,
            ),
            state=lambda node: {
                "weight": packed_rows(node.weight, node.weight, node.transposed, node.block_size),
                "weight_scales": by_output(node.scale, node.transposed),
                "weight_zero_points": packed_rows(
                    node.zero_point, node.weight, node.transposed, 0, node.scale
                )
                if node.let_has_zero_points
                else None,
                "bias": node.bias,
            },
            emit=lambda node: Code("module(_0)", node.X),
        ),
        rule(
            when=lambda node: (
                node.let_is_layer and (not node.block_size) and (node.weight.dtype.bits == 8)
            ),
            module=lambda node: Code(
                "ops.DequantizedLinear(*_0, **_1, per_channel=_2, signed=_3, zero_point=_4, transposed=_5)",
                node.let_sizes, bias_options(node.bias, node.bias_scale), node.scale.rank > 0,
                node.let_signed, node.zero_point is not None, bool(node.transposed),
            ),
            state=lambda node: {
                "weight_scale": node.scale, "weight_quantized": node.weight,
                "weight_zero_point": node.zero_point,
                "bias": None if node.bias_scale else node.bias,
                "bias_quantized": node.bias if node.bias_scale else None,
                "bias_scale": as_vector(node.bias_scale),
            },
            emit=lambda node: Code("module(_0)", node.X),
        ),
        rule(
            lambda node: Code(
                "F.linear(_0, ops.dequantize_linear(_1, _2, zero_point=_3, axis=_4, block_size=_5).transpose(0, _6), bias=_7)",
                node.X, node.weight, node.scale, node.zero_point, node.let_axis, node.block_size,
                1 - node.transposed,
                (
                    (Code("_0", node.bias))
                    if (node.bias_scale is None)
                    else Code("ops.dequantize_linear(_0, _1, axis=0)", node.bias, node.bias_scale)
                ),
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1, fixed=True, low=-2, high=2))
        drawn_transposed = draw.step("transposed", lambda: choice(draw, 0, 1))
        drawn_block_size = draw.step("block_size", lambda: choice(draw, 0, 0, 2, 4, 3))
        drawn_columns = draw.step("_columns", lambda: integer(draw, 1, 4))
        drawn_order = draw.step("_order", lambda: -1 if drawn_transposed else 1)
        draw.step(
            "weight", lambda: random_codes(draw, [drawn_X.shape[-1], drawn_columns][::drawn_order])
        )
        drawn_coding = draw.step(
            "_coding",
            lambda: (
                [-(-drawn_X.shape[-1] // drawn_block_size), drawn_columns][::drawn_order]
                if drawn_block_size
                else choice(draw, [], [drawn_columns])
            ),
        )
        draw.step("scale", lambda: random_scale(draw, drawn_coding))
        draw.step(
            "zero_point", lambda: random_zero_point(draw, drawn_coding) if chance(draw) else None
        )
        drawn_bias_scale = draw.step(
            "bias_scale",
            lambda: (
                random_scale(draw, drawn_coding)
                if not drawn_block_size and chance(draw, 0.3)
                else None
            ),
        )
        draw.step(
            "bias",
            lambda: (
                tensor(draw, [drawn_columns], dtype="int32", low=-99, high=99)
                if drawn_bias_scale is not None
                else new_weight(draw, [drawn_columns], drawn_X.dtype)
                if chance(draw)
                else None
            ),
        )
