# Generated from specs/fused/Embedding.yaml. Do not edit.
from ..library.draws.basic import new_weight, size, tensor
from ..library.rules.operands import are_weights
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class EmbeddingRules(Operator):
    signature = declare(
        ("onnxforge", "Embedding"), [1], Attributes, {"weight": "T", "indices": "Tind"}, {"Y": "T"},
        {"T": ["floats"], "Tind": ["int32", "int64"]}, exact=True,
    )
    shape_rules = {"Y": lambda node: (*node.indices.shape, node.weight.shape[1])}
    torch_rules = [
        rule(
            when=lambda node: are_weights(node.weight),
            module=lambda node: Code("nn.Embedding(*_0)", node.weight.shape),
            state=lambda node: {"weight": node.weight},
            emit=lambda node: (
                (Code("module(_0)", node.indices))
                if (node.indices.is_nonnegative)
                else Code("module(ops.wrap_negative(_0, _1))", node.indices, node.weight.shape[0])
            ),
        ),
        rule(lambda node: Code("_0[_1]", node.weight, node.indices)),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_weight = draw.step("weight", lambda: new_weight(draw, [size(draw, 1), size(draw, 1)]))
        draw.step(
            "indices",
            lambda: tensor(
                draw, max_rank=2, low=-drawn_weight.shape[0], high=drawn_weight.shape[0] - 1
            ),
        )
