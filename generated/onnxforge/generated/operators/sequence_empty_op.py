# Generated from specs/sequence/SequenceEmpty.yaml. Do not edit.
"""The attributes and rules of SequenceEmpty."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.core.types import DType, Type
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import maybe
from ..library.rules.shapes import dtype_of


class SequenceEmptyAttributes(Attributes):
    @property
    def dtype(self) -> int | None:
        return self.get_int("dtype", None)


class SequenceEmptyRules(Operator):
    signature = Signature(
        domain="",
        name="SequenceEmpty",
        versions=(11,),
        inputs=(),
        outputs=(Parameter(name="output", type={0: "S"}),),
        attributes=(AttributeSpec(name="dtype", type={0: "int"}),),
        types={"S": {0: ("seq(classic)",)}},
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = SequenceEmptyAttributes(node)
        self.dtype: Any = attributes.dtype

    def type_of_output(self) -> Any:
        return Type(DType.FLOAT if self.dtype is None else dtype_of(self.dtype)).inside("seq")

    type_rules: ClassVar = {"output": type_of_output}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("[]"))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("dtype", lambda: maybe(draw, draw.dtype("S").code))
