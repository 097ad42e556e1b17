# Generated from specs/training/Adagrad.yaml. Do not edit.
"""The attributes and rules of Adagrad."""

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


class TrainingAdagradAttributes(Attributes):
    @property
    def decay_factor(self) -> float:
        return self.get_float("decay_factor", 0.0)

    @property
    def epsilon(self) -> float:
        return self.get_float("epsilon", 9.999999974752427e-07)

    @property
    def norm_coefficient(self) -> float:
        return self.get_float("norm_coefficient", 0.0)


class TrainingAdagradRules(Operator):
    signature = Signature(
        domain="ai.onnx.preview.training",
        name="Adagrad",
        versions=(1,),
        inputs=(
            Parameter(name="R", type={0: "T1"}, python="float"),
            Parameter(name="T", type={0: "T2"}, python="int"),
            Parameter(name="inputs", type={0: "T3"}, variadic=True, mixed=True),
        ),
        outputs=(Parameter(name="outputs", type={0: "T3"}, variadic=True, mixed=True),),
        attributes=(
            AttributeSpec(name="decay_factor", type={0: "float"}, default={0: 0.0}),
            AttributeSpec(name="epsilon", type={0: "float"}, default={0: 9.999999974752427e-07}),
            AttributeSpec(name="norm_coefficient", type={0: "float"}, default={0: 0.0}),
        ),
        types={
            "T1": {0: ("float", "double")},
            "T2": {0: ("int64",)},
            "T3": {0: ("float", "double")},
        },
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = TrainingAdagradAttributes(node)
        self.R = self.find_input("R")
        self.T = self.find_input("T")
        self.inputs = self.find_input("inputs")
        self.decay_factor: Any = attributes.decay_factor
        self.epsilon: Any = attributes.epsilon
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
                "ops.adagrad_step(_0, _1, _2, decay=_3, eps=_4, weight_decay=_5)",
                self.inputs,
                self.R,
                self.T,
                self.decay_factor,
                self.epsilon,
                self.norm_coefficient,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("R", lambda: number(draw, 0.01, 1))
        draw.step("T", lambda: integer(draw, 0, 5))
        draw.step("norm_coefficient", lambda: choice(draw, 0.0, number(draw, 0, 0.5)))
        drawn_inputs = draw.step("inputs", lambda: optimizer_inputs(draw, 3, has_squares=True))
        draw.step("decay_factor", lambda: choice(draw, 0.0, number(draw, 0, 1)))
        draw.step("epsilon", lambda: choice(draw, 1e-06, 0.01))
        draw.step("output_count", lambda: len(drawn_inputs) // 3 * 2)
