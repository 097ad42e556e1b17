# Generated from specs/training/Adam.yaml. Do not edit.
"""The attributes and rules of Adam."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, number
from ..library.draws.training import optimizer_inputs
from ..library.rules.training import optimized_groups, optimized_shapes


class TrainingAdamAttributes(Attributes):
    @property
    def alpha(self) -> float:
        return self.get_float("alpha", 0.8999999761581421)

    @property
    def beta(self) -> float:
        return self.get_float("beta", 0.9990000128746033)

    @property
    def epsilon(self) -> float:
        return self.get_float("epsilon", 9.999999974752427e-07)

    @property
    def norm_coefficient(self) -> float:
        return self.get_float("norm_coefficient", 0.0)

    @property
    def norm_coefficient_post(self) -> float:
        return self.get_float("norm_coefficient_post", 0.0)


class TrainingAdamRules(Operator):
    signature = Signature(
        domain="ai.onnx.preview.training",
        name="Adam",
        versions=(1,),
        inputs=(
            Parameter(name="R", type={0: "T1"}, python="float"),
            Parameter(name="T", type={0: "T2"}, python="int"),
            Parameter(name="inputs", type={0: "T3"}, variadic=True, mixed=True),
        ),
        outputs=(Parameter(name="outputs", type={0: "T3"}, variadic=True, mixed=True),),
        attributes=(
            AttributeSpec(name="alpha", type={0: "float"}, default={0: 0.8999999761581421}),
            AttributeSpec(name="beta", type={0: "float"}, default={0: 0.9990000128746033}),
            AttributeSpec(name="epsilon", type={0: "float"}, default={0: 9.999999974752427e-07}),
            AttributeSpec(name="norm_coefficient", type={0: "float"}, default={0: 0.0}),
            AttributeSpec(name="norm_coefficient_post", type={0: "float"}, default={0: 0.0}),
        ),
        types={
            "T1": {0: ("float", "double")},
            "T2": {0: ("int64",)},
            "T3": {0: ("float", "double")},
        },
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = TrainingAdamAttributes(node)
        self.R = self.find_input("R")
        self.T = self.find_input("T")
        self.inputs = self.find_input("inputs")
        self.alpha: Any = attributes.alpha
        self.beta: Any = attributes.beta
        self.epsilon: Any = attributes.epsilon
        self.norm_coefficient: Any = attributes.norm_coefficient
        self.norm_coefficient_post: Any = attributes.norm_coefficient_post

    def type_of_outputs(self) -> Any:
        return [
            group[0].dtype for group in optimized_groups(self.inputs, 4, len(self.node.outputs))
        ]

    type_rules: ClassVar = {"outputs": type_of_outputs}

    def shape_of_outputs(self) -> Any:
        return optimized_shapes(optimized_groups(self.inputs, 4, len(self.node.outputs)))

    shape_rules: ClassVar = {"outputs": shape_of_outputs}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.adam_step(_0, _1, _2, betas=_3, eps=_4, weight_decay=_5, shrinkage=_6)",
                self.inputs,
                self.R,
                self.T,
                (float(self.alpha), float(self.beta)),
                self.epsilon,
                self.norm_coefficient,
                self.norm_coefficient_post,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("R", lambda: number(draw, 0.01, 1))
        draw.step("T", lambda: integer(draw, 0, 5))
        draw.step("norm_coefficient", lambda: choice(draw, 0.0, number(draw, 0, 0.5)))
        drawn_inputs = draw.step("inputs", lambda: optimizer_inputs(draw, 4, has_squares=True))
        draw.step("alpha", lambda: choice(draw, 0.9, number(draw, 0, 0.9)))
        draw.step("beta", lambda: choice(draw, 0.999, number(draw, 0, 0.9)))
        draw.step("epsilon", lambda: choice(draw, 1e-06, 0.01))
        draw.step("norm_coefficient_post", lambda: choice(draw, 0.0, number(draw, 0, 0.5)))
        draw.step("output_count", lambda: len(drawn_inputs) // 4 * 3)
