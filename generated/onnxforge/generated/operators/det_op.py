# Generated from specs/linear/Det.yaml. Do not edit.
from ..library.draws._det_op import regular_matrices
from ..library.draws.basic import integer, size, tensor
from ..library.rules.validity import require_min_rank
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class DetRules(Operator):
    signature = declare(
        ("", "Det"), [11, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {11: ["ieee"], 22: ["floats"]}}, widen=["half"],
    )
    shape_rules = {"Y": lambda node: node.X.shape[:-2]}
    requirements = [
        ("X", lambda node: require_min_rank(node.X, 2)),
        ("X", lambda node: node.X.shape[-1] == node.X.shape[-2], "X.shape[-1] == X.shape[-2]"),
    ]
    torch_rules = [rule(lambda node: Code("torch.linalg.det(_0)", node.X))]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_size = draw.step("_size", lambda: size(draw))
        drawn_shape = draw.step(
            "_shape",
            lambda: [*[size(draw) for _ in range(integer(draw, 0, 2))], drawn_size, drawn_size],
        )
        draw.step(
            "X",
            lambda: (
                tensor(draw, drawn_shape, finite=True)
                if draw.dtype("T").bits == 16
                else regular_matrices(draw, drawn_shape, draw.dtype("T"))
            ),
        )
