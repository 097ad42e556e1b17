# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.
"""The attributes and rules of ConstantOfShape."""

import math
from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node, Value
from onnxforge.core.types import DType
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws._constant_of_shape_op import one_element
from ..library.draws.basic import choice, integer, maybe, size, tensor
from ..library.rules.shapes import is_known, unknown_sizes


class ConstantOfShapeAttributes(Attributes):
    @property
    def value(self) -> Value | None:
        return self.get_tensor("value", None)


class ConstantOfShapeRules(Operator):
    signature = Signature(
        domain="",
        name="ConstantOfShape",
        versions=(9, 20, 21, 23, 24, 25),
        inputs=(Parameter(name="input", type={0: "T1"}, python="ints"),),
        outputs=(Parameter(name="output", type={0: "T2"}),),
        attributes=(AttributeSpec(name="value", type={0: "tensor"}),),
        types={
            "T1": {0: ("int64",)},
            "T2": {
                9: ("numeric", "bool"),
                20: ("previous", "float8", "bfloat16"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            },
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = ConstantOfShapeAttributes(node)
        self.input = self.find_input("input")
        self.value: Any = attributes.value

    def type_of_output(self) -> Any:
        return DType.FLOAT if self.value is None else self.value.dtype

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return self.input if is_known(self.input) else unknown_sizes(len(self.input))

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        if (0.0 if self.value is None else self.value.array.item()) == 0 and math.copysign(
            1, 0.0 if self.value is None else self.value.array.item()
        ) > 0:
            return Lowering(
                Code(
                    "torch.zeros(_0, dtype=_1, device=device)",
                    self.input,
                    self.find_output("output").dtype,
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        if (
            self.find_output("output").dtype.bits >= 16
            and abs(0.0 if self.value is None else self.value.array.item()) < 2**63
        ):
            return Lowering(
                Code(
                    "torch.full(_0, _1, dtype=_2, device=device)",
                    self.input,
                    0.0 if self.value is None else self.value.array.item(),
                    self.find_output("output").dtype,
                )
            )
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("_0.to(device).reshape(()).expand(_1)", self.value, self.input))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step(
            "input",
            lambda: choice(
                draw,
                tensor(draw, dtype="float").shape,
                [size(draw) for _ in range(integer(draw, 0, 3))],
            ),
        )
        draw.step("value", lambda: maybe(draw, one_element(draw, draw.dtype("T2")), 0.8))
