# Generated from specs/window/GlobalMaxPool.yaml. Do not edit.
from ..library.rules.operands import holds_non_finite
from ..library.rules.shapes import compact
from ._global_pool import GlobalPoolFamily
from onnxforge.rules.declaring import Attributes, Code, declare, rule


class GlobalMaxPoolRules(GlobalPoolFamily):
    signature = declare(
        ("", "GlobalMaxPool"), [1, 22], Attributes, {"X": "T"}, {"Y": "T"},
        {"T": {1: ["ieee"], 22: ["floats"]}}, exact=True,
    )
    disputes = [
        (
            lambda node: holds_non_finite(node.X),
            "onnxruntime keeps or drops a NaN, depending on where it lies.",
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: node.X.rank > 2,
            emit=lambda node: Code(
                "_0.amax(_1, keepdim=True)", node.X, compact(range(2, node.X.rank))
            ),
        ),
        rule(lambda node: Code("ops.spatial_rows(_0).amax(-1)", node.X)),
    ]
