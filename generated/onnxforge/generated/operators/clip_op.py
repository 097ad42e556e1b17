# Generated from specs/elementwise/Clip.yaml. Do not edit.
import numpy as np
from ..library.draws.basic import chance, number, tensor
from ..library.rules.operands import holds_non_finite, is_number, number_of, scalar_or_tensor
from ..library.rules.validity import require_elements
from onnxforge.core.symbolic import same
from onnxforge.rules.declaring import (
    Accessor, Attributes, Code, DeviceCall, Draw, Operator, declare, rule,
)


class ClipAttributes(Attributes):
    max = Accessor[float | None]("float", default={1: None, 6: 3.4028234663852886e38}, until=11)
    min = Accessor[float | None]("float", default={1: None, 6: -3.4028234663852886e38}, until=11)
    consumed_inputs = Accessor[tuple[int, ...] | None]("ints", until=6)


class ClipRules(Operator):
    signature = declare(
        ("", "Clip"), [1, 6, 11, 12, 13], ClipAttributes,
        {
            "input": "T", "min": {"type": "T", "optional": True, "setting": True, "since": 11},
            "max": {"type": "T", "optional": True, "setting": True, "since": 11},
        },
        {"output": "T"}, {"T": {1: ["ieee"], 12: ["numeric"], 13: ["numeric", "bfloat16"]}},
        exact=True, elementwise=True, on_cuda="generated kernel", widen=["ordered"],
    )
    let_low = property(lambda node: node.min if node.opset < 11 else number_of(node.min))
    let_high = property(lambda node: node.max if node.opset < 11 else number_of(node.max))
    let_code_of_low = property(
        lambda node: (
            (Code("_0", node.min)) if (node.opset < 11) else Code("_0", number_of(node.min))
        )
    )
    let_code_of_high = property(
        lambda node: (
            (Code("_0", node.max)) if (node.opset < 11) else Code("_0", number_of(node.max))
        )
    )
    shape_rules = {"output": lambda node: node.input.shape}
    requirements = [
        (
            "min",
            lambda node: node.opset < 11 or require_elements(node.min, 1),
            "opset < 11 or require_elements(min, 1)",
        ),
        (
            "max",
            lambda node: node.opset < 11 or require_elements(node.max, 1),
            "opset < 11 or require_elements(max, 1)",
        ),
    ]
    disputes = [
        (
            lambda node: node.opset >= 11 and holds_non_finite(node.min, node.max),
            "onnxruntime passes over a bound that is NaN.",
        )
    ]
    torch_rules = [
        rule(
            when=lambda node: (
                node.input.is_float
                and (node.opset < 11 or (is_number(node.min) and is_number(node.max)))
                and (node.let_low is not None)
                and (node.let_low == node.let_high)
            ),
            emit=lambda node: Code(
                "ops.clip(_0, min=_1, max=_2)", node.input, node.let_code_of_low,
                node.let_code_of_high,
            ),
        ),
        rule(
            when=lambda node: (
                node.input.is_float
                and (node.opset < 11 or (is_number(node.min) and is_number(node.max)))
                and same((node.let_low, node.let_high), (0, 6))
            ),
            emit=lambda node: Code("F.relu6(_0)", node.input),
        ),
        rule(
            when=lambda node: (
                node.opset < 11
                and node.input.dtype != "float16"
                and (node.min is not None)
                and (node.max is not None)
            ),
            emit=lambda node: Code(
                "_0.clamp(_1, _2)", node.input, node.let_code_of_low, node.let_code_of_high
            ),
        ),
        rule(
            when=lambda node: node.opset >= 11 and is_number(node.min) and is_number(node.max),
            emit=lambda node: Code(
                "_0.clamp(_1, _2)", node.input, node.let_code_of_low, node.let_code_of_high
            ),
        ),
        rule(
            when=lambda node: (
                node.input.is_integer
                and (node.min is None or node.max is None)
                and is_number(node.max if node.min is None else node.min)
            ),
            emit=lambda node: Code(
                "_0.clamp(min=_1, max=_2)", node.input, node.let_code_of_low, node.let_code_of_high
            ),
        ),
        rule(
            lambda node: (
                (Code("ops.clip(_0, min=_1, max=_2)", node.input, node.min, node.max))
                if (node.opset < 11)
                else Code(
                    "ops.clip(_0, min=_1, max=_2)", node.input, scalar_or_tensor(node.min),
                    scalar_or_tensor(node.max),
                )
            )
        ),
    ]
    cuda_rules = [
        lambda node: DeviceCall(
            "Clip_0", [node.type_variable("T")], [node.input, node.min, node.max]
        )
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input = draw.step("input", lambda: tensor(draw, special=True))
        drawn_relu6 = draw.step(
            "_relu6",
            lambda: (
                (np.array(0, drawn_input.dtype.numpy), np.array(6, drawn_input.dtype.numpy))
                if chance(draw, 0.1)
                else None
            ),
        )
        drawn_min = draw.step(
            "min",
            lambda: (
                drawn_relu6[0]
                if drawn_relu6
                else (number(draw, -2, 1) if draw.opset < 11 else tensor(draw, []))
                if chance(draw, 0.7)
                else None
            ),
        )
        draw.step(
            "max",
            lambda: (
                drawn_min
                if chance(draw, 0.1)
                else drawn_relu6[1]
                if drawn_relu6
                else (number(draw, -1, 2) if draw.opset < 11 else tensor(draw, []))
                if chance(draw, 0.7)
                else None
            ),
        )
