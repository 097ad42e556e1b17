# Generated from specs/fused/QuantizedEmbedding.yaml. Do not edit.
from ..library.draws.basic import chance, integer, tensor
from ..library.draws.quantization import random_codes, random_scale, random_zero_point
from ._quantized_layer import QuantizedLayerFamily
from onnxforge.rules.declaring import Attributes, Code, Draw, declare, rule


class QuantizedEmbeddingRules(QuantizedLayerFamily):
    signature = declare(
        ("onnxforge", "QuantizedEmbedding"), [1], Attributes,
        {
            "indices": "Tind", "weight": "W", "scale": {"type": "float", "buffer": True},
            "zero_point": {"type": "W", "optional": True},
        },
        {"Y": "float"}, {"W": ["int8", "uint8"], "Tind": ["int32", "int64"]}, exact=True,
    )
    shape_rules = {"Y": lambda node: (*node.indices.shape, node.weight.shape[1])}
    torch_rules = [
        rule(
            when=lambda node: node.let_is_layer,
            module=lambda node: Code(
                "ops.Int8Embedding(*_0, **_1)", node.weight.shape, node.let_coding
            ),
            state=lambda node: {
                "weight_scale": node.scale, "weight_quantized": node.weight,
                "weight_zero_point": node.zero_point,
            },
            emit=lambda node: Code("module(_0)", node.indices),
        ),
        rule(
            lambda node: Code(
                "ops.dequantize_linear(_0[_1], _2, zero_point=_3)", node.weight, node.indices,
                node.scale, node.zero_point,
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_rows = draw.step("_rows", lambda: integer(draw, 1, 4))
        draw.step("indices", lambda: tensor(draw, max_rank=2, low=-drawn_rows, high=drawn_rows - 1))
        draw.step("weight", lambda: random_codes(draw, [drawn_rows, integer(draw, 1, 3)]))
        draw.step("scale", lambda: random_scale(draw, []))
        draw.step("zero_point", lambda: random_zero_point(draw) if chance(draw) else None)
