# Generated from specs/window/DeformConv.yaml. Do not edit.
"""The attributes and rules of DeformConv."""

import math
from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, choice, integer, maybe, new_weight, size, tensor
from ..library.draws.window import random_window, window_counts


class DeformConvAttributes(Attributes):
    @property
    def dilations(self) -> tuple[int, ...] | None:
        return self.get_ints("dilations", None)

    @property
    def group(self) -> int:
        return self.get_int("group", 1)

    @property
    def kernel_shape(self) -> tuple[int, ...] | None:
        return self.get_ints("kernel_shape", None)

    @property
    def offset_group(self) -> int:
        return self.get_int("offset_group", 1)

    @property
    def pads(self) -> tuple[int, ...] | None:
        return self.get_ints("pads", None)

    @property
    def strides(self) -> tuple[int, ...] | None:
        return self.get_ints("strides", None)


class DeformConvRules(Operator):
    signature = Signature(
        domain="",
        name="DeformConv",
        versions=(19, 22),
        inputs=(
            Parameter(name="X", type={0: "T"}),
            Parameter(name="W", type={0: "T"}),
            Parameter(name="offset", type={0: "T"}),
            Parameter(name="B", type={0: "T"}, optional={0: True}),
            Parameter(name="mask", type={0: "T"}, optional={0: True}),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="dilations", type={0: "ints"}),
            AttributeSpec(name="group", type={0: "int"}, default={0: 1}),
            AttributeSpec(name="kernel_shape", type={0: "ints"}),
            AttributeSpec(name="offset_group", type={0: "int"}, default={0: 1}),
            AttributeSpec(name="pads", type={0: "ints"}),
            AttributeSpec(name="strides", type={0: "ints"}),
        ),
        types={"T": {19: ("ieee",), 22: ("floats",)}},
        widen=("half",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = DeformConvAttributes(node)
        self.X = self.find_input("X")
        self.W = self.find_input("W")
        self.offset = self.find_input("offset")
        self.B = self.find_input("B")
        self.mask = self.find_input("mask")
        self.dilations: Any = attributes.dilations
        self.group: Any = attributes.group
        self.kernel_shape: Any = attributes.kernel_shape
        self.offset_group: Any = attributes.offset_group
        self.pads: Any = attributes.pads
        self.strides: Any = attributes.strides

    def shape_of_Y(self) -> Any:
        return (self.offset.shape[0], self.W.shape[0], *self.offset.shape[2:])

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.deform_conv(_0, _1, _2, bias=_3, mask=_4, strides=_5, pads=_6, dilations=_7, groups=_8, offset_groups=_9)",
                self.X,
                self.W,
                self.offset,
                self.B,
                self.mask,
                self.strides,
                self.pads,
                self.dilations,
                self.group,
                self.offset_group,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_window = draw.step("_window", lambda: random_window(draw))
        drawn_group = draw.step("group", lambda: choice(draw, 1, 1, 2))
        drawn_offset_group = draw.step("offset_group", lambda: choice(draw, 1, 1, 2))
        draw.step("kernel_shape", lambda: maybe(draw, drawn_window.kernel))
        draw.step("strides", lambda: drawn_window.strides)
        draw.step("dilations", lambda: drawn_window.dilations)
        draw.step("pads", lambda: drawn_window.pads)
        drawn_X = draw.step(
            "X",
            lambda: tensor(
                draw, [size(draw, 0, 2), choice(draw, 2, 4), *map(int, drawn_window.input_sizes)]
            ),
        )
        drawn_W = draw.step(
            "W",
            lambda: new_weight(
                draw,
                [
                    drawn_group * integer(draw, 1, 2),
                    drawn_X.shape[1] // drawn_group,
                    *drawn_window.kernel,
                ],
            ),
        )
        drawn_taps = draw.step("_taps", lambda: drawn_offset_group * math.prod(drawn_window.kernel))
        drawn_sizes = draw.step("_sizes", lambda: window_counts(drawn_window, drawn_X.shape[2:]))
        draw.step(
            "offset",
            lambda: tensor(
                draw,
                [drawn_X.shape[0], drawn_taps * len(drawn_sizes), *drawn_sizes],
                low=-3,
                high=3,
            ),
        )
        draw.step("B", lambda: new_weight(draw, drawn_W.shape[:1]) if chance(draw) else None)
        draw.step(
            "mask",
            lambda: (
                tensor(draw, [drawn_X.shape[0], drawn_taps, *drawn_sizes], low=0, high=1)
                if chance(draw)
                else None
            ),
        )
