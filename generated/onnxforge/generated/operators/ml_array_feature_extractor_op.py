# Generated from specs/ml/ArrayFeatureExtractor.yaml. Do not edit.
from ..library.draws.basic import tensor
from ..library.rules.shapes import product
from ..library.rules.validity import require_indices
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class MlArrayFeatureExtractorRules(Operator):
    signature = declare(
        ("ai.onnx.ml", "ArrayFeatureExtractor"), [1], Attributes, {"X": "T", "Y": "int64"},
        {"Z": "T"}, {"T": ["float", "double", "int64", "int32", "string"]}, exact=True,
    )
    shape_rules = {"Z": lambda node: (*(node.X.shape[:-1] or (1,)), product(node.Y.shape))}
    requirements = [("Y", lambda node: require_indices(node.Y, node.X.shape[-1]))]
    torch_rules = [
        rule(
            when=lambda node: node.X.dtype == "string",
            emit=lambda node: Code(
                "ops.take_entries(np.atleast_2d(_0), _1.flatten())", node.X, node.Y
            ),
        ),
        rule(
            when=lambda node: node.X.rank > 1,
            emit=lambda node: Code("_0[..., _1.flatten()]", node.X, node.Y),
        ),
        rule(lambda node: Code("torch.atleast_2d(_0)[..., _1.flatten()]", node.X, node.Y)),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1, min_size=1, special=True))
        draw.step("Y", lambda: tensor(draw, max_rank=2, low=0, high=drawn_X.shape[-1] - 1))
