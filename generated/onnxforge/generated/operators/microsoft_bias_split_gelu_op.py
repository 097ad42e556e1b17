# Generated from specs/microsoft/BiasSplitGelu.yaml. Do not edit.
from ..library.draws.attention import moderate
from ..library.draws.basic import integer, new_weight
from ..library.rules._microsoft_bias_split_gelu_op import gated_by_gelu
from ..library.rules.validity import require_multiple, require_shape
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare


class MicrosoftBiasSplitGeluRules(Operator):
    signature = declare(
        ("com.microsoft", "BiasSplitGelu"), [1], Attributes, {"X": "T", "bias": "T"}, {"Y": "T"},
        {"T": ["float16", "float"]}, on_cuda="as its parts",
    )
    requirements = [
        ("X", lambda node: require_multiple(node.X.shape[-1], 2)),
        ("bias", lambda node: require_shape(node.bias, node.X.shape[-1:])),
    ]
    expansions = [lambda node, op, dequantize: gated_by_gelu(op, op.Add(node.X, node.bias))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: moderate(draw, None, None, 2 * integer(draw, 1, 3)))
        draw.step("bias", lambda: new_weight(draw, drawn_X.shape[-1:]))
