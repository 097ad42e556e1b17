# Generated from specs/text/StringConcat.yaml. Do not edit.
from ..library.draws.basic import broadcastable, tensor
from ..library.rules.shapes import broadcast_shapes
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class StringConcatRules(Operator):
    signature = declare(
        ("", "StringConcat"), [20], Attributes, {"X": "T", "Y": "T"}, {"Z": "T"}, {"T": ["string"]},
        exact=True, on_cuda="CPU only",
    )
    shape_rules = {"Z": lambda node: broadcast_shapes(node.X.shape, node.Y.shape)}
    torch_rules = [rule(lambda node: Code("np.asarray(_0 + _1, dtype='O')", node.X, node.Y))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw))
        draw.step("Y", lambda: tensor(draw, broadcastable(draw, drawn_X.shape)))
