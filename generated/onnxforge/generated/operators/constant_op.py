# Generated from specs/shape/Constant.yaml. Do not edit.
"""The attributes and rules of Constant."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.graph import Node, Value
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, integers, number
from ..library.rules._constant_op import constant_tensor


class ConstantAttributes(Attributes):
    @property
    def sparse_value(self) -> Value | None:
        return self.get_tensor("sparse_value", None)

    @property
    def value(self) -> Value | None:
        if self.opset >= 11:
            return self.get_tensor("value", None)
        return self.get_tensor("value", REQUIRED)

    @property
    def value_float(self) -> float | None:
        return self.get_float("value_float", None)

    @property
    def value_floats(self) -> tuple[float, ...] | None:
        return self.get_floats("value_floats", None)

    @property
    def value_int(self) -> int | None:
        return self.get_int("value_int", None)

    @property
    def value_ints(self) -> tuple[int, ...] | None:
        return self.get_ints("value_ints", None)

    @property
    def value_string(self) -> str | None:
        return self.get_string("value_string", None)

    @property
    def value_strings(self) -> tuple[str, ...] | None:
        return self.get_strings("value_strings", None)


class ConstantRules(Operator):
    signature = Signature(
        domain="",
        name="Constant",
        versions=(1, 9, 11, 12, 13, 19, 21, 23, 24, 25),
        inputs=(),
        outputs=(Parameter(name="output", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="sparse_value", type={0: "tensor"}, since=11),
            AttributeSpec(name="value", type={0: "tensor"}, required={1: True, 11: False}),
            AttributeSpec(name="value_float", type={0: "float"}, since=12),
            AttributeSpec(name="value_floats", type={0: "floats"}, since=12),
            AttributeSpec(name="value_int", type={0: "int"}, since=12),
            AttributeSpec(name="value_ints", type={0: "ints"}, since=12),
            AttributeSpec(name="value_string", type={0: "string"}, since=12),
            AttributeSpec(name="value_strings", type={0: "strings"}, since=12),
        ),
        types={
            "T": {
                1: ("ieee",),
                9: ("classic",),
                13: ("classic", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            }
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = ConstantAttributes(node)
        self.sparse_value: Any = attributes.sparse_value
        self.value: Any = attributes.value
        self.value_float: Any = attributes.value_float
        self.value_floats: Any = attributes.value_floats
        self.value_int: Any = attributes.value_int
        self.value_ints: Any = attributes.value_ints
        self.value_string: Any = attributes.value_string
        self.value_strings: Any = attributes.value_strings

    def type_of_output(self) -> Any:
        return constant_tensor(
            self.value or self.sparse_value,
            self.value_float,
            self.value_floats,
            self.value_int,
            self.value_ints,
            self.value_string,
            self.value_strings,
        ).dtype

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return constant_tensor(
            self.value or self.sparse_value,
            self.value_float,
            self.value_floats,
            self.value_int,
            self.value_ints,
            self.value_string,
            self.value_strings,
        ).shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def known_value(self) -> Any:
        return constant_tensor(
            self.value or self.sparse_value,
            self.value_float,
            self.value_floats,
            self.value_int,
            self.value_ints,
            self.value_string,
            self.value_strings,
        )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_form = draw.step("_form", lambda: integer(draw, 0, 6) if draw.opset >= 12 else 0)
        draw.step(
            "value",
            lambda: (
                np.array(integers(draw, integer(draw, 1, 3), -5, 5), "float32")
                if drawn_form == 0
                else None
            ),
        )
        draw.step("value_float", lambda: number(draw, -2, 2) if drawn_form == 1 else None)
        draw.step("value_floats", lambda: [number(draw, -2, 2), 1.5] if drawn_form == 2 else None)
        draw.step("value_int", lambda: integer(draw, -9, 9) if drawn_form == 3 else None)
        draw.step("value_ints", lambda: integers(draw, 3, -9, 9) if drawn_form == 4 else None)
        draw.step("value_string", lambda: choice(draw, "", "it's") if drawn_form == 5 else None)
        draw.step("value_strings", lambda: ["a", 'b"'] if drawn_form == 6 else None)
