# Generated from specs/fused/Index.yaml. Do not edit.
from ..library.draws.basic import broadcastable, choice, integer, size, tensor
from ..library.rules._index_op import as_subscript
from ..library.rules.shapes import broadcast_shapes
from ._moving import MovingFamily
from onnxforge.rules.declaring import Attributes, Code, Draw, declare, rule


class IndexRules(MovingFamily):
    signature = declare(
        ("onnxforge", "Index"), [1], Attributes,
        {"X": "T", "indices": {"type": "Tind", "variadic": True}}, {"Y": "T"},
        {"T": ["floats", "signed", "uint8", "bool"], "Tind": ["int32", "int64"]},
        exact=True, moves=["X"],
    )
    shape_rules = {
        "Y": lambda node: (
            *broadcast_shapes(*[each.shape for each in node.indices]),
            *node.X.shape[len(node.indices) :],
        )
    }
    torch_rules = [
        rule(
            when=lambda node: any(
                (
                    each.rank == 0 and (not each.is_stored) and (each.symbols is None)
                    for each in node.indices
                )
            ),
            emit=lambda node: Code("ops.subscript(_0, _1)", node.X, node.indices),
        ),
        rule(lambda node: Code("_0[_1]", node.X, as_subscript(node.indices))),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1, min_size=1, special=True))
        drawn_grid = draw.step("_grid", lambda: [size(draw) for _ in range(integer(draw, 0, 2))])
        drawn_dtype = draw.step("_dtype", lambda: choice(draw, "int32", "int64"))
        draw.step(
            "indices",
            lambda: [
                tensor(
                    draw, broadcastable(draw, drawn_grid, grow=False), dtype=drawn_dtype,
                    low=-count, high=count - 1,
                )
                for count in drawn_X.shape[: integer(draw, 1, drawn_X.rank)]
            ],
        )
