# Generated from specs/linear/MatMul.yaml. Do not edit.
from ..library.draws.basic import broadcastable, choice, tensor
from ..library.rules.shapes import product_shape
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class MatMulRules(Operator):
    signature = declare(
        ("", "MatMul"), [1, 9, 13], Attributes, {"A": "T", "B": "T"}, {"Y": "T"},
        {
            "T": {
                1: ["ieee"], 9: ["ieee", "uint32", "uint64", "int32", "int64"],
                13: ["previous", "bfloat16"],
            }
        },
        widen=["unsigned"],
    )
    shape_rules = {"Y": lambda node: product_shape(node.A.shape, node.B.shape)}
    torch_rules = [
        rule(
            lambda node: (
                (Code("ops.wrapping_matmul(_0, _1)", node.A, node.B))
                if (node.A.is_integer)
                else Code("_0 @ _1", node.A, node.B)
            )
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_A = draw.step("A", lambda: tensor(draw, min_rank=1))
        drawn_batch = draw.step("_batch", lambda: broadcastable(draw, drawn_A.shape[:-2]))
        draw.step(
            "B",
            lambda: tensor(
                draw,
                choice(
                    draw, [drawn_A.shape[-1]], [drawn_A.shape[-1], None],
                    [*drawn_batch, drawn_A.shape[-1], None],
                ),
            ),
        )
