# Generated from specs/random/Dropout.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import choice, integer, maybe, number, tensor
from ..library.rules.sampling import whole_seed
from ..library.rules.shapes import is_constant
from ._random import RandomFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, declare, rule


class DropoutAttributes(Attributes):
    seed = Accessor[int | None]("int", since=12)
    ratio = Accessor[float]("float", default=0.5, until=12)
    is_test = Accessor[int]("int", default=0, until=7)
    consumed_inputs = Accessor[tuple[int, ...] | None]("ints", until=6)


class DropoutRules(RandomFamily):
    signature = declare(
        ("", "Dropout"), [1, 6, 7, 10, 12, 13, 22], DropoutAttributes,
        {
            "data": "T",
            "ratio": {"type": "T1", "optional": True, "python": "float", "since": 12},
            "training_mode": {"type": "T2", "optional": True, "python": "bool", "since": 12},
        },
        {"output": "T", "mask": {"type": {1: "T", 10: "T2"}, "optional": True}},
        {
            "T": {1: ["ieee"], 13: ["floats"], 22: ["floats", "float8"]},
            "T1": {12: ["ieee"], 22: ["floats", "float8"]}, "T2": ["bool"],
        },
        random=True, widen=["float8"],
    )
    let_training = property(
        lambda node: (
            not node.is_test
            if node.opset < 7
            else False
            if node.training_mode is None
            else node.training_mode
        )
    )
    let_rate = property(lambda node: 0.5 if node.ratio is None else node.ratio)
    shape_rules = dict.fromkeys(["output", "mask"], lambda node: node.data.shape)
    disputes = [
        (
            lambda node: node.opset < 12 and node.output_count == 2,
            "onnxruntime keeps every element, but gives a mask which says that it kept none.",
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: (
                not node.let_training and is_constant(node.let_rate) and (0 < node.let_rate < 1)
            ),
            gives=1,
            module=lambda node: Code("nn.Dropout(_0)", np.float32(node.let_rate)),
            state=lambda node: {},
            emit=lambda node: Code("module(_0)", node.data),
        ),
        rule(
            when=lambda node: not node.let_training,
            gives=1,
            emit=lambda node: Code("_0", node.data),
        ),
        rule(
            when=lambda node: node.opset < 10,
            emit=lambda node: Code(
                "ops.dropout_with_float_mask(_0, _1, _2)", node.data, node.let_rate,
                node.let_training,
            ),
        ),
        rule(
            when=lambda node: node.seed is not None,
            module=lambda node: Code("torch.Generator().manual_seed(_0)", whole_seed(node.seed)),
            state=lambda node: {},
            emit=lambda node: Code(
                "ops.dropout(_0, _1, _2, generator=module)", node.data, node.let_rate,
                node.let_training,
            ),
        ),
        rule(
            lambda node: Code(
                "ops.dropout(_0, _1, _2, generator=_3)", node.data, node.let_rate,
                node.let_training, node.let_code_of_new_generator,
            )
        ),
    ]
    is_random = lambda node: node.let_training

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("data", lambda: tensor(draw, special=True))
        draw.step("ratio", lambda: choice(draw, None, 0.0, 0.25, number(draw, 0, 0.8)))
        draw.step("training_mode", lambda: choice(draw, None, False, True))
        draw.step("is_test", lambda: choice(draw, 0, 1, 1))
        draw.step("seed", lambda: maybe(draw, integer(draw, 0, 99)))
