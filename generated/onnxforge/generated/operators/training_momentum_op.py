# Generated from specs/training/Momentum.yaml. Do not edit.
"""The attributes and rules of Momentum."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, number
from ..library.draws.training import optimizer_inputs
from ..library.rules.training import optimized_groups, optimized_shapes


class TrainingMomentumAttributes(Attributes):
    @property
    def alpha(self) -> float:
        return self.get_float("alpha", REQUIRED)

    @property
    def beta(self) -> float:
        return self.get_float("beta", REQUIRED)

    @property
    def mode(self) -> str:
        return self.get_string("mode", REQUIRED)

    @property
    def norm_coefficient(self) -> float:
        return self.get_float("norm_coefficient", REQUIRED)


class TrainingMomentumRules(Operator):
    signature = Signature(
        domain="ai.onnx.preview.training",
        name="Momentum",
        versions=(1,),
        inputs=(
            Parameter(name="R", type={0: "T1"}, python="float"),
            Parameter(name="T", type={0: "T2"}, python="int"),
            Parameter(name="inputs", type={0: "T3"}, variadic=True, mixed=True),
        ),
        outputs=(Parameter(name="outputs", type={0: "T3"}, variadic=True, mixed=True),),
        attributes=(
            AttributeSpec(name="alpha", type={0: "float"}, required={0: True}),
            AttributeSpec(name="beta", type={0: "float"}, required={0: True}),
            AttributeSpec(
                name="mode",
                type={0: "string"},
                required={0: True},
                choices=("standard", "nesterov"),
            ),
            AttributeSpec(name="norm_coefficient", type={0: "float"}, required={0: True}),
        ),
        types={
            "T1": {0: ("float", "double")},
            "T2": {0: ("int64",)},
            "T3": {0: ("float", "double")},
        },
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = TrainingMomentumAttributes(node)
        self.R = self.find_input("R")
        self.T = self.find_input("T")
        self.inputs = self.find_input("inputs")
        self.alpha: Any = attributes.alpha
        self.beta: Any = attributes.beta
        self.mode: Any = attributes.mode
        self.norm_coefficient: Any = attributes.norm_coefficient

    def type_of_outputs(self) -> Any:
        return [
            group[0].dtype for group in optimized_groups(self.inputs, 3, len(self.node.outputs))
        ]

    type_rules: ClassVar = {"outputs": type_of_outputs}

    def shape_of_outputs(self) -> Any:
        return optimized_shapes(optimized_groups(self.inputs, 3, len(self.node.outputs)))

    shape_rules: ClassVar = {"outputs": shape_of_outputs}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.momentum_step(_0, _1, _2, momentum=_3, gain=_4, weight_decay=_5, nesterov=_6)",
                self.inputs,
                self.R,
                self.T,
                self.alpha,
                self.beta,
                self.norm_coefficient,
                self.mode == "nesterov",
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("R", lambda: number(draw, 0.01, 1))
        draw.step("T", lambda: integer(draw, 0, 5))
        draw.step("norm_coefficient", lambda: choice(draw, 0.0, number(draw, 0, 0.5)))
        drawn_inputs = draw.step("inputs", lambda: optimizer_inputs(draw, 3, has_squares=False))
        draw.step("alpha", lambda: number(draw, 0, 1))
        draw.step("beta", lambda: number(draw, 0, 1))
        draw.step("mode", lambda: choice(draw, "standard", "nesterov"))
        draw.step("output_count", lambda: len(drawn_inputs) // 3 * 2)
