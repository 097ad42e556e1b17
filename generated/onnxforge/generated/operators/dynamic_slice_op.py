# Generated from specs/experimental/DynamicSlice.yaml. Do not edit.
from ..library.draws.basic import axes_of, choice, integer, integers, maybe, tensor
from onnxforge.rules.declaring import Attributes, Draw, Operator, declare


class DynamicSliceRules(Operator):
    signature = declare(
        ("", "DynamicSlice"), [1], Attributes,
        {"data": "T", "starts": "Tind", "ends": "Tind", "axes": {"type": "Tind", "optional": True}},
        {"output": "T"}, {"T": ["classic"], "Tind": ["int32", "int64"]}, exact=True,
        on_cuda="as its parts",
    )
    expansions = [
        lambda node, op, dequantize: op.Slice(node.data, node.starts, node.ends, node.axes)
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_data = draw.step("data", lambda: tensor(draw, min_rank=1, special=True))
        drawn_axes = draw.step("axes", lambda: maybe(draw, axes_of(draw, drawn_data), 0.8))
        drawn_starts = draw.step(
            "starts",
            lambda: integers(
                draw, len(drawn_axes) if drawn_axes else integer(draw, 1, drawn_data.rank), -5, 5
            ),
        )
        draw.step(
            "ends", lambda: [choice(draw, integer(draw, -5, 5), 2**31 - 1) for _ in drawn_starts]
        )
