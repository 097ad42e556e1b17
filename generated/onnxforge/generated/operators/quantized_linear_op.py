# Generated from specs/fused/QuantizedLinear.yaml. Do not edit.
from ..library.draws.basic import chance, choice, integer, new_weight, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ..library.rules.operands import are_weights
from ..library.rules.shapes import product_shape
from ._quantized_layer import QuantizedLayerFamily
from onnxforge.rules.declaring import Attributes, Code, Draw, declare, rule


class QuantizedLinearRules(QuantizedLayerFamily):
    signature = declare(
        ("onnxforge", "QuantizedLinear"), [1], Attributes,
        {
            "X": "float", "weight": "W", "scale": {"type": "float", "buffer": True},
            "zero_point": {"type": "W", "optional": True},
            "bias": {"type": "float", "optional": True},
        },
        {"Y": "float"}, {"W": ["int8", "uint8"]}, exact=True,
    )
    shape_rules = {"Y": lambda node: product_shape(node.X.shape, node.weight.shape)}
    torch_rules = [
        rule(
            when=lambda node: node.let_is_layer and are_weights(node.bias),
            module=lambda node: Code(
                "ops.Int8Linear(*_0, bias=_1, per_channel=_2, **_3)", node.weight.shape,
                node.bias is not None, node.scale.rank > 0, node.let_coding,
            ),
            state=lambda node: {
                "weight_scale": node.scale, "weight_quantized": node.weight,
                "weight_zero_point": node.zero_point, "bias": node.bias,
            },
            emit=lambda node: Code("module(_0)", node.X),
        ),
        rule(
            lambda node: Code(
                "ops.int8_linear(_0, _1, _2, zero_point=_3, bias=_4)", node.X, node.weight,
                node.scale, node.zero_point, node.bias,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1, finite=True))
        drawn_columns = draw.step("_columns", lambda: integer(draw, 1, 4))
        drawn_coding = draw.step("_coding", lambda: choice(draw, [], [drawn_columns]))
        draw.step("weight", lambda: random_codes(draw, [drawn_X.shape[-1], drawn_columns]))
        draw.step("scale", lambda: random_scale(draw, drawn_coding))
        draw.step(
            "zero_point",
            lambda: random_zero_point(draw, drawn_coding) if chance(draw, 0.3) else None,
        )
        draw.step("bias", lambda: new_weight(draw, [drawn_columns]) if chance(draw) else None)
