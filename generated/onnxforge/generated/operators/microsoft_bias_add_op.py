# Generated from specs/microsoft/BiasAdd.yaml. Do not edit.
from ..library.draws.basic import new_weight, tensor
from ..library.rules.fusions import plus
from ..library.rules.validity import require_shape
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare


class MicrosoftBiasAddRules(Operator):
    signature = declare(
        ("com.microsoft", "BiasAdd"), [1], Attributes, {"X": "T", "bias": "T", "skip": "T"},
        {"Y": "T"}, {"T": ["float16", "float"]}, on_cuda="as its parts",
    )
    requirements = [
        ("bias", lambda node: require_shape(node.bias, node.X.shape[-1:])),
        ("skip", lambda node: require_shape(node.skip, node.X.shape)),
    ]
    expansions = [lambda node, op, dequantize: plus(op, node.X, node.bias, node.skip)]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, rank=3))
        draw.step("bias", lambda: new_weight(draw, drawn_X.shape[-1:]))
        draw.step("skip", lambda: tensor(draw, drawn_X.shape))
