# Generated from specs/linear/Einsum.yaml. Do not edit.
"""The attributes and rules of Einsum."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.einsum import einsum_problem
from ..library.rules.einsum import einsum_shape


class EinsumAttributes(Attributes):
    @property
    def equation(self) -> str:
        return self.get_string("equation", REQUIRED)


class EinsumRules(Operator):
    signature = Signature(
        domain="",
        name="Einsum",
        versions=(12, 28),
        inputs=(Parameter(name="Inputs", type={0: "T"}, variadic=True),),
        outputs=(Parameter(name="Output", type={0: "T"}),),
        attributes=(AttributeSpec(name="equation", type={0: "string"}, required={0: True}),),
        types={"T": {12: ("numeric",), 28: ("numeric", "bfloat16")}},
        widen=("unsigned",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = EinsumAttributes(node)
        self.Inputs = self.find_input("Inputs")
        self.equation: Any = attributes.equation

    def shape_of_Output(self) -> Any:
        return einsum_shape(self.equation.replace(" ", ""), self.Inputs)

    shape_rules: ClassVar = {"Output": shape_of_Output}

    def torch_0(self) -> Lowering | None:
        if self.find_output("Output").is_float:
            return Lowering(
                Code("torch.einsum(_0, *_1)", self.equation.replace(" ", ""), self.Inputs)
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code("ops.integer_einsum(_0, _1)", self.equation.replace(" ", ""), self.Inputs)
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_problem = draw.step("_problem", lambda: einsum_problem(draw))
        draw.step("equation", lambda: drawn_problem[0])
        draw.step("Inputs", lambda: drawn_problem[1])
