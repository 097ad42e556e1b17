# Generated from specs/window/GlobalAveragePool.yaml. Do not edit.
from ..library.rules.shapes import compact
from ._global_pool import GlobalPoolFamily
from onnxforge.rules.declaring import Attributes, Code, declare, rule


class GlobalAveragePoolRules(GlobalPoolFamily):
    signature = declare(
        ("", "GlobalAveragePool"), [1, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {1: ["ieee"], 22: ["floats"]}},
    )
    torch_rules = [
        rule(
            when=lambda node: node.X.rank == 4,
            emit=lambda node: Code("F.adaptive_avg_pool2d(_0, 1)", node.X),
        ),
        rule(
            when=lambda node: node.X.rank > 2,
            emit=lambda node: Code(
                "_0.mean(_1, keepdim=True)", node.X, compact(range(2, node.X.rank))
            ),
        ),
        rule(lambda node: Code("ops.spatial_rows(_0).mean(-1)", node.X)),
    ]
