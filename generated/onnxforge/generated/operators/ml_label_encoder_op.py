# Generated from specs/ml/LabelEncoder.yaml. Do not edit.
"""The attributes and rules of LabelEncoder."""

import math
from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node, Value
from onnxforge.core.types import DType
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, integer, maybe, tensor
from ..library.draws.classical import random_keys
from ..library.rules.lookup import listed_array, lookup_table


class MlLabelEncoderAttributes(Attributes):
    @property
    def default_float(self) -> float:
        return self.get_float("default_float", -0.0)

    @property
    def default_int64(self) -> int:
        return self.get_int("default_int64", -1)

    @property
    def default_string(self) -> str:
        return self.get_string("default_string", "_Unused")

    @property
    def default_tensor(self) -> Value | None:
        return self.get_tensor("default_tensor", None)

    @property
    def keys_floats(self) -> tuple[float, ...] | None:
        return self.get_floats("keys_floats", None)

    @property
    def keys_int64s(self) -> tuple[int, ...] | None:
        return self.get_ints("keys_int64s", None)

    @property
    def keys_strings(self) -> tuple[str, ...] | None:
        return self.get_strings("keys_strings", None)

    @property
    def keys_tensor(self) -> Value | None:
        return self.get_tensor("keys_tensor", None)

    @property
    def values_floats(self) -> tuple[float, ...] | None:
        return self.get_floats("values_floats", None)

    @property
    def values_int64s(self) -> tuple[int, ...] | None:
        return self.get_ints("values_int64s", None)

    @property
    def values_strings(self) -> tuple[str, ...] | None:
        return self.get_strings("values_strings", None)

    @property
    def values_tensor(self) -> Value | None:
        return self.get_tensor("values_tensor", None)

    @property
    def classes_strings(self) -> tuple[str, ...] | None:
        return self.get_strings("classes_strings", None)


class MlLabelEncoderRules(Operator):
    signature = Signature(
        domain="ai.onnx.ml",
        name="LabelEncoder",
        versions=(1, 2, 4),
        inputs=(Parameter(name="X", type={0: "T1"}),),
        outputs=(Parameter(name="Y", type={0: "T2"}),),
        attributes=(
            AttributeSpec(name="default_float", type={0: "float"}, default={0: -0.0}, since=2),
            AttributeSpec(name="default_int64", type={0: "int"}, default={0: -1}),
            AttributeSpec(name="default_string", type={0: "string"}, default={0: "_Unused"}),
            AttributeSpec(name="default_tensor", type={0: "tensor"}, since=4),
            AttributeSpec(name="keys_floats", type={0: "floats"}, since=2),
            AttributeSpec(name="keys_int64s", type={0: "ints"}, since=2),
            AttributeSpec(name="keys_strings", type={0: "strings"}, since=2),
            AttributeSpec(name="keys_tensor", type={0: "tensor"}, since=4),
            AttributeSpec(name="values_floats", type={0: "floats"}, since=2),
            AttributeSpec(name="values_int64s", type={0: "ints"}, since=2),
            AttributeSpec(name="values_strings", type={0: "strings"}, since=2),
            AttributeSpec(name="values_tensor", type={0: "tensor"}, since=4),
            AttributeSpec(name="classes_strings", type={0: "strings"}, until=2),
        ),
        types={
            "T1": {
                1: ("string", "int64"),
                2: ("previous", "float"),
                4: ("previous", "int32", "int16", "double"),
            },
            "T2": {
                1: ("string", "int64"),
                2: ("previous", "float"),
                4: ("previous", "int32", "int16", "double"),
            },
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MlLabelEncoderAttributes(node)
        self.X = self.find_input("X")
        self.default_float: Any = attributes.default_float
        self.default_int64: Any = attributes.default_int64
        self.default_string: Any = attributes.default_string
        self.default_tensor: Any = attributes.default_tensor
        self.keys_floats: Any = attributes.keys_floats
        self.keys_int64s: Any = attributes.keys_int64s
        self.keys_strings: Any = attributes.keys_strings
        self.keys_tensor: Any = attributes.keys_tensor
        self.values_floats: Any = attributes.values_floats
        self.values_int64s: Any = attributes.values_int64s
        self.values_strings: Any = attributes.values_strings
        self.values_tensor: Any = attributes.values_tensor
        self.classes_strings: Any = attributes.classes_strings

    def type_of_Y(self) -> Any:
        return DType.of(
            listed_array(
                "values",
                self.values_tensor,
                float32=self.values_floats,
                int64=self.values_int64s,
                object=self.values_strings,
            )
            if self.opset > 1
            else np.arange(len(np.array(self.classes_strings or (), "O")), dtype="int64")
            if self.X.dtype == "string"
            else np.array(self.classes_strings or (), "O")
        )

    type_rules: ClassVar = {"Y": type_of_Y}

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def disputes_0(self) -> Any:
        return self.opset >= 4 and len(
            np.unique(
                listed_array(
                    "keys",
                    self.keys_tensor,
                    float32=self.keys_floats,
                    int64=self.keys_int64s,
                    object=self.keys_strings,
                )
                if self.opset > 1
                else np.array(self.classes_strings or (), "O")
                if self.X.dtype == "string"
                else np.arange(len(np.array(self.classes_strings or (), "O")), dtype="int64")
            )
        ) < len(
            listed_array(
                "keys",
                self.keys_tensor,
                float32=self.keys_floats,
                int64=self.keys_int64s,
                object=self.keys_strings,
            )
            if self.opset > 1
            else np.array(self.classes_strings or (), "O")
            if self.X.dtype == "string"
            else np.arange(len(np.array(self.classes_strings or (), "O")), dtype="int64")
        )

    def disputes_1(self) -> Any:
        return (
            self.opset < 4
            and self.X.is_float
            and np.isnan(
                listed_array(
                    "keys",
                    self.keys_tensor,
                    float32=self.keys_floats,
                    int64=self.keys_int64s,
                    object=self.keys_strings,
                )
                if self.opset > 1
                else np.array(self.classes_strings or (), "O")
                if self.X.dtype == "string"
                else np.arange(len(np.array(self.classes_strings or (), "O")), dtype="int64")
            ).any()
        )

    disputes = (
        (disputes_0, "onnxruntime takes the first of a repeated key."),
        (disputes_1, "onnxruntime does not find a key that is NaN before opset 4."),
    )

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.look_up(_0, **_1, device=device)",
                self.X,
                lookup_table(
                    self.X,
                    listed_array(
                        "keys",
                        self.keys_tensor,
                        float32=self.keys_floats,
                        int64=self.keys_int64s,
                        object=self.keys_strings,
                    )
                    if self.opset > 1
                    else np.array(self.classes_strings or (), "O")
                    if self.X.dtype == "string"
                    else np.arange(len(np.array(self.classes_strings or (), "O")), dtype="int64"),
                    listed_array(
                        "values",
                        self.values_tensor,
                        float32=self.values_floats,
                        int64=self.values_int64s,
                        object=self.values_strings,
                    )
                    if self.opset > 1
                    else np.arange(len(np.array(self.classes_strings or (), "O")), dtype="int64")
                    if self.X.dtype == "string"
                    else np.array(self.classes_strings or (), "O"),
                    self.default_tensor.array
                    if self.default_tensor is not None
                    else {
                        "O": self.default_string,
                        "f": self.default_float,
                        "i": self.default_int64,
                    }[
                        (
                            listed_array(
                                "values",
                                self.values_tensor,
                                float32=self.values_floats,
                                int64=self.values_int64s,
                                object=self.values_strings,
                            )
                            if self.opset > 1
                            else np.arange(
                                len(np.array(self.classes_strings or (), "O")), dtype="int64"
                            )
                            if self.X.dtype == "string"
                            else np.array(self.classes_strings or (), "O")
                        ).dtype.kind
                    ],
                    last_wins=self.opset not in (2, 3),
                ),
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, special=True))
        draw.step("classes_strings", lambda: random_keys(draw, "string", integer(draw, 1, 5)))
        drawn_keys = draw.step(
            "_keys",
            lambda: (
                random_keys(draw, drawn_X.dtype, 3)
                + (
                    random_keys(draw, drawn_X.dtype, 1)
                    if drawn_X.dtype.is_integer or drawn_X.dtype == "string"
                    else [math.nan]
                )
            ),
        )
        drawn_values = draw.step("_values", lambda: random_keys(draw, draw.dtype("T2"), 4))
        drawn_plain = draw.step("_plain", lambda: draw.opset < 4 or chance(draw))
        drawn_keys_floats = draw.step(
            "keys_floats", lambda: drawn_keys if drawn_plain and drawn_X.dtype == "float" else None
        )
        drawn_keys_int64s = draw.step(
            "keys_int64s", lambda: drawn_keys if drawn_plain and drawn_X.dtype == "int64" else None
        )
        drawn_keys_strings = draw.step(
            "keys_strings",
            lambda: drawn_keys if drawn_plain and drawn_X.dtype == "string" else None,
        )
        draw.step(
            "keys_tensor",
            lambda: (
                None
                if drawn_keys_floats or drawn_keys_int64s or drawn_keys_strings
                else np.array(drawn_keys, drawn_X.dtype.numpy)
            ),
        )
        drawn_values_floats = draw.step(
            "values_floats",
            lambda: drawn_values if drawn_plain and draw.dtype("T2") == "float" else None,
        )
        drawn_values_int64s = draw.step(
            "values_int64s",
            lambda: drawn_values if drawn_plain and draw.dtype("T2") == "int64" else None,
        )
        drawn_values_strings = draw.step(
            "values_strings",
            lambda: drawn_values if drawn_plain and draw.dtype("T2") == "string" else None,
        )
        drawn_values_tensor = draw.step(
            "values_tensor",
            lambda: (
                None
                if drawn_values_floats or drawn_values_int64s or drawn_values_strings
                else np.array(drawn_values, draw.dtype("T2").numpy)
            ),
        )
        draw.step(
            "default_tensor",
            lambda: (
                None
                if drawn_values_tensor is None
                else np.array(random_keys(draw, draw.dtype("T2"), 1), draw.dtype("T2").numpy)
            ),
        )
        draw.step("default_float", lambda: maybe(draw, 2.5) if drawn_values_floats else None)
        draw.step(
            "default_int64",
            lambda: maybe(draw, 7) if drawn_values_int64s or draw.opset < 2 else None,
        )
        draw.step(
            "default_string",
            lambda: maybe(draw, "other") if drawn_values_strings or draw.opset < 2 else None,
        )
