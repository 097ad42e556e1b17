# Generated from specs/microsoft/LinearAttentionGate.yaml. Do not edit.
from ..library.draws.attention import moderate
from ..library.draws.basic import chance, integer, new_weight
from ..library.rules.validity import require_shape
from onnxforge.core.types import DType
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare


class MicrosoftLinearAttentionGateRules(Operator):
    signature = declare(
        ("com.microsoft", "LinearAttentionGate"), [1], Attributes,
        {
            "a": "T", "dt_bias": "float", "decay_scale": "float",
            "b": {"type": "T", "optional": True},
        },
        {"decay": "T", "beta": {"type": "T", "optional": True}},
        {"T": ["float", "float16", "bfloat16"]}, on_cuda="as its parts",
    )
    requirements = [
        ("dt_bias", lambda node: require_shape(node.dt_bias, node.a.shape[-1:])),
        ("decay_scale", lambda node: require_shape(node.decay_scale, node.a.shape[-1:])),
        ("b", lambda node: require_shape(node.b, node.a.shape)),
    ]
    refusals = [
        (lambda node: node.output_count > 1 and node.b is None, "its output beta needs the input b")
    ]
    expansions = [
        lambda node, op, dequantize: (
            op.CastLike(
                op.Mul(
                    node.decay_scale,
                    op.Softplus(op.Add(op.Cast(node.a, to=DType.FLOAT.code), node.dt_bias)),
                ),
                node.a,
            ),
            *([op.Sigmoid(node.b)] if node.output_count > 1 else []),
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_a = draw.step("a", lambda: moderate(draw, None, None, integer(draw, 1, 3)))
        draw.step("dt_bias", lambda: new_weight(draw, drawn_a.shape[-1:], "float"))
        draw.step("decay_scale", lambda: new_weight(draw, drawn_a.shape[-1:], "float"))
        drawn_b = draw.step(
            "b", lambda: moderate(draw, *drawn_a.shape) if chance(draw, 0.7) else None
        )
        draw.step("output_count", lambda: 2 if drawn_b else 1)
