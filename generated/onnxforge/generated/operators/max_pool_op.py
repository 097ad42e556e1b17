# Generated from specs/window/MaxPool.yaml. Do not edit.
import math
import numpy as np
from ..library.draws.basic import choice, size, tensor
from ..library.draws.window import pool_window
from ..library.rules.operands import holds_non_finite
from ..library.rules.shapes import compact
from ..library.rules.window import (
    fits_torch_pool, is_empty, pool_options, pool_output_shape, whole_padding,
)
from ._pool import PoolFamily
from onnxforge.rules.declaring import Accessor, Attributes, Code, Draw, declare, rule


class MaxPoolAttributes(Attributes):
    auto_pad = Accessor[str](
        "string", default="NOTSET", choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
    )
    ceil_mode = Accessor[int]("int", default=0, since=10)
    dilations = Accessor[tuple[int, ...] | None]("ints", since=10)
    kernel_shape = Accessor[tuple[int, ...]]("ints", required=True)
    pads = Accessor[tuple[int, ...] | None]("ints")
    storage_order = Accessor[int]("int", default=0, since=8)
    strides = Accessor[tuple[int, ...] | None]("ints")


class MaxPoolRules(PoolFamily):
    signature = declare(
        ("", "MaxPool"), [1, 8, 10, 11, 12, 22], MaxPoolAttributes, {"X": "T"},
        {"Y": "T", "Indices": {"type": "I", "optional": True, "since": 8}},
        {
            "I": ["int64"],
            "T": {1: ["ieee"], 12: ["ieee", "int8", "uint8"], 22: ["previous", "bfloat16"]},
        },
        exact=True,
    )
    let_code_of_pool = property(
        lambda node: (
            (Code("F.max_pool1d"))
            if (node.let_axis_count == 1)
            else ((Code("F.max_pool2d")) if (node.let_axis_count == 2) else Code("F.max_pool3d"))
        )
    )
    shape_rules = dict.fromkeys(
        ["Y", "Indices"], lambda node: pool_output_shape(node.X, node.let_window, node.ceil_mode)
    )
    disputes = [
        (
            lambda node: holds_non_finite(node.X),
            "onnxruntime keeps or drops a NaN, depending on where it lies.",
        ),
        (
            lambda node: node.auto_pad == "VALID" and node.ceil_mode,
            "onnxruntime rounds the sizes up, which the standard's formula for VALID does not.",
        ),
        (
            lambda node: (
                node.auto_pad.startswith("SAME") and node.let_window.spans != node.let_window.kernel
            ),
            "onnxruntime pads as if there were no dilation.",
        ),
        (
            lambda node: (
                node.auto_pad.startswith("SAME")
                and any(np.subtract(node.let_window.strides, node.let_window.kernel) > 1)
            ),
            "Where a stride skips elements, onnxruntime pads by a negative amount, which shifts them.",
        ),
        (
            lambda node: (
                0 in pool_output_shape(node.X, node.let_window, node.ceil_mode)[2:]
                and max(node.let_window.strides) > 1
            ),
            "Where no window fits, onnxruntime rounds their number toward 1, and the standard down.",
        ),
    ]
    torch_rules = [
        rule(
            when=lambda node: (
                node.let_axis_count <= 3
                and (not is_empty(node.find_output("Y")))
                and fits_torch_pool(node.X, node.let_window)
            ),
            gives=1,
            emit=lambda node: Code(
                "_0(_1, _2, **_3)", node.let_code_of_pool, node.X, compact(node.kernel_shape),
                node.let_options,
            ),
        ),
        rule(
            when=lambda node: (
                node.let_axis_count <= 3
                and (not is_empty(node.find_output("Y")))
                and node.X.is_float
                and (not node.ceil_mode)
            ),
            gives=1,
            emit=lambda node: Code(
                "_0(F.pad(_1, _2, value=_3), _4, **_5)", node.let_code_of_pool, node.X,
                whole_padding(node.X, node.let_window), -math.inf, compact(node.kernel_shape),
                pool_options(node.let_window, [0], 0),
            ),
        ),
        rule(
            gives=1,
            emit=lambda node: Code(
                "ops.max_pool(_0, _1, **_2)", node.X, node.kernel_shape, node.let_placement
            ),
        ),
        rule(
            lambda node: Code(
                "ops.max_pool_with_indices(_0, _1, **_2, column_major=_3)", node.X,
                node.kernel_shape, node.let_placement, bool(node.storage_order),
            )
        ),
    ]

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_window = draw.step("_window", lambda: pool_window(draw, dilated=draw.opset >= 10))
        draw.step(
            "X",
            lambda: tensor(draw, [size(draw, 0, 2), size(draw, 1, 2), *drawn_window.input_sizes]),
        )
        draw.step("kernel_shape", lambda: drawn_window.kernel)
        draw.step("strides", lambda: drawn_window.strides)
        draw.step("dilations", lambda: drawn_window.dilations)
        draw.step("pads", lambda: drawn_window.pads)
        draw.step("auto_pad", lambda: drawn_window.auto_pad)
        draw.step("ceil_mode", lambda: choice(draw, 0, 0, 1))
        draw.step("storage_order", lambda: choice(draw, 0, 1))
        draw.step("output_count", lambda: choice(draw, 1, 1, 2) if draw.opset >= 8 else 1)
