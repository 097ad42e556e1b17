# Generated from specs/fused/FakeQuantize.yaml. Do not edit.
from ..library.draws.basic import choice, tensor
from ..library.draws.quantization import random_scale
from ..library.rules.operands import are_stored
from ..library.rules.validity import require_rank
from onnxforge.rules.declaring import (
    Accessor, Attributes, Code, DeviceCall, Draw, Operator, declare, rule,
)


class FakeQuantizeAttributes(Attributes):
    low = Accessor[int]("int", required=True)
    high = Accessor[int]("int", required=True)


class FakeQuantizeRules(Operator):
    signature = declare(
        ("onnxforge", "FakeQuantize"), [1], FakeQuantizeAttributes,
        {"X": "float", "scale": {"type": "float", "buffer": True}, "zero_point": "int32"},
        {"Y": "float"}, {}, exact=True, elementwise=True, on_cuda="generated kernel",
    )
    shape_rules = {"Y": lambda node: node.X.shape}
    requirements = [
        ("scale", lambda node: require_rank(node.scale, 0)),
        ("zero_point", lambda node: require_rank(node.zero_point, 0)),
    ]
    torch_rules = [
        rule(
            when=lambda node: are_stored(node.scale, node.zero_point),
            module=lambda node: Code("ops.FakeQuantize(_0, _1)", node.low, node.high),
            state=lambda node: {"scale": node.scale, "zero_point": node.zero_point},
            emit=lambda node: Code("module(_0)", node.X),
        ),
        rule(
            lambda node: Code(
                "ops.fake_quantize(_0, _1, _2, _3, _4)", node.X, node.scale, node.zero_point,
                node.low, node.high,
            )
        ),
    ]
    cuda_rules = [
        lambda node: DeviceCall(
            "FakeQuantize_0", [], [node.X, node.scale, node.zero_point, node.low, node.high]
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("X", lambda: tensor(draw, special=True))
        draw.step("scale", lambda: random_scale(draw, []))
        drawn_low = draw.step("low", lambda: choice(draw, 0, -128, -8))
        drawn_high = draw.step("high", lambda: drawn_low + choice(draw, 15, 255))
        draw.step("zero_point", lambda: tensor(draw, [], low=drawn_low, high=drawn_high))
