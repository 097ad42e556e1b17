# Generated from specs/shape/Expand.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import broadcastable, chance, tensor
from ..library.rules.layout import expand_target, expanded_shape
from ..library.rules.operands import is_number, number_of
from ..library.rules.shapes import is_known
from ..library.rules.validity import require_at_least
from onnxforge.core.symbolic import same
from onnxforge.rules.declaring import Attributes, Code, Draw, Operator, declare, rule


class ExpandRules(Operator):
    signature = declare(
        ("", "Expand"), [8, 13], Attributes,
        {"input": "T", "shape": {"type": "int64", "python": "ints"}}, {"output": "T"},
        {"T": {8: ["classic"], 13: ["classic", "bfloat16"]}}, exact=True, moves=["input"],
        widen=["strings"],
    )
    shape_rules = {"output": lambda node: expanded_shape(node.input.shape, node.shape)}
    requirements = [("shape", lambda node: require_at_least(node.shape, 0))]
    torch_rules = [
        rule(
            when=lambda node: (
                node.input.is_literal
                and node.input.rank == 0
                and is_number(node.input)
                and (str(number_of(node.input)) in ("0", "0.0"))
            ),
            emit=lambda node: Code(
                "torch.zeros(_0, dtype=_1, device=device)", node.shape,
                node.find_output("output").dtype,
            ),
        ),
        rule(
            when=lambda node: len(node.shape) > 0,
            emit=lambda node: Code(
                "_0.expand(*_1)", node.input, expand_target(node.input, node.shape)
            ),
        ),
        rule(
            lambda node: Code(
                "_0.expand(torch.broadcast_shapes(_0.shape, _1))", node.input, node.shape
            )
        ),
    ]
    known_value = lambda node: (
        node.input
        if is_known(node.shape) and same(node.find_output("output").shape, node.input.shape)
        else None
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input = draw.step(
            "input",
            lambda: (
                np.zeros((), draw.dtype("T").numpy)
                if draw.dtype("T").is_trainable and chance(draw, 0.1)
                else tensor(draw, special=True)
            ),
        )
        draw.step("shape", lambda: broadcastable(draw, drawn_input.shape))
