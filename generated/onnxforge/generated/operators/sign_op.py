# Generated from specs/elementwise/Sign.yaml. Do not edit.
"""The attributes and rules of Sign."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import DeviceCall, Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor


class SignAttributes(Attributes):
    pass


class SignRules(Operator):
    signature = Signature(
        domain="",
        name="Sign",
        versions=(9, 13),
        inputs=(Parameter(name="input", type={0: "T"}),),
        outputs=(Parameter(name="output", type={0: "T"}),),
        types={"T": {9: ("numeric",), 13: ("numeric", "bfloat16")}},
        exact=True,
        on_cuda="generated kernel",
        widen=("unsigned",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.input = self.find_input("input")

    def shape_of_output(self) -> Any:
        return self.input.shape

    shape_rules: ClassVar = {"output": shape_of_output}

    def disputes_0(self) -> Any:
        return self.input.dtype == "float16" and np.isnan(self.input.array).any()

    disputes = (
        (
            disputes_0,
            "onnxruntime gives 0 for a NaN in half precision, though NaN for the other types.",
        ),
    )

    def torch_0(self) -> Lowering | None:
        if self.input.is_float:
            return Lowering(
                Code("torch.where(_0.isnan(), _1, _2.sign())", self.input, self.input, self.input)
            )
        return None

    def torch_1(self) -> Lowering | None:
        if self.input.dtype == "uint64":
            return Lowering(Code("_0.sign().abs()", self.input))
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(Code("_0.sign()", self.input))

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    def cuda_0(self) -> DeviceCall | None:
        return DeviceCall("Sign_0", [self.type_variable("T")], [self.input])

    cuda_rules = (cuda_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("input", lambda: tensor(draw, special=True))
