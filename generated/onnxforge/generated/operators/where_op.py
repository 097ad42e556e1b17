# Generated from specs/elementwise/Where.yaml. Do not edit.
import math
import numpy as np
from ..library.draws.basic import broadcastable, chance, choice, tensor
from ..library.rules._where_op import is_lowest, is_masking
from ..library.rules.arithmetic import selected
from ..library.rules.operands import is_number, number_of, operand
from ..library.rules.shapes import broadcast_shapes
from onnxforge.rules.declaring import Attributes, Code, DeviceCall, Draw, Operator, declare, rule


class WhereRules(Operator):
    signature = declare(
        ("", "Where"), [9, 16], Attributes,
        {
            "condition": "B", "X": {"type": "T", "setting": True},
            "Y": {"type": "T", "setting": True},
        },
        {"output": "T"}, {"B": ["bool"], "T": {9: ["classic"], 16: ["classic", "bfloat16"]}},
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["unsigned", "strings"],
    )
    shape_rules = {
        "output": lambda node: broadcast_shapes(node.condition.shape, node.X.shape, node.Y.shape)
    }
    torch_rules = [
        rule(
            when=lambda node: is_masking(node.condition, node.X, node.Y),
            emit=lambda node: Code(
                "ops.additive_mask(_0, _1, hidden=_2)", node.condition,
                node.find_output("output").dtype, None if is_lowest(node.Y) else number_of(node.Y),
            ),
        ),
        rule(
            when=lambda node: is_number(node.X) and is_number(node.Y) and (node.X.rank == 0),
            emit=lambda node: Code(
                "torch.where(_0, _1, _2)", node.condition, number_of(node.X), node.Y
            ),
        ),
        rule(
            lambda node: Code(
                "torch.where(_0, _1, _2)", node.condition, operand(node.X, node.Y),
                operand(node.Y, node.X),
            )
        ),
    ]
    cuda_rules = [lambda node: DeviceCall("Where_0", [], [node.condition, node.X, node.Y])]
    known_value = lambda node: selected(node.condition, node.X, node.Y)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_masks = draw.step(
            "_masks", lambda: draw.dtype("T").is_trainable and chance(draw, 0.3)
        )
        drawn_X = draw.step(
            "X",
            lambda: (
                np.zeros((), draw.dtype("T").numpy)
                if drawn_masks
                else tensor(draw, max_rank=choice(draw, 0, 4, 4), special=True)
            ),
        )
        draw.step(
            "Y",
            lambda: (
                np.array(
                    choice(draw, draw.dtype("T").limits[0], -math.inf, -10000.0),
                    draw.dtype("T").numpy,
                )
                if drawn_masks
                else tensor(draw, broadcastable(draw, drawn_X.shape, grow=False), special=True)
            ),
        )
        draw.step("condition", lambda: tensor(draw, broadcastable(draw, drawn_X.shape)))
