# Generated from specs/signal/BlackmanWindow.yaml. Do not edit.
"""The attributes and rules of BlackmanWindow."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer
from ..library.rules.shapes import dtype_of, is_known


class BlackmanWindowAttributes(Attributes):
    @property
    def output_datatype(self) -> int:
        return self.get_int("output_datatype", 1)

    @property
    def periodic(self) -> int:
        return self.get_int("periodic", 1)


class BlackmanWindowRules(Operator):
    signature = Signature(
        domain="",
        name="BlackmanWindow",
        versions=(17,),
        inputs=(Parameter(name="size", type={0: "T1"}, python="int"),),
        outputs=(Parameter(name="output", type={0: "T2"}),),
        attributes=(
            AttributeSpec(name="output_datatype", type={0: "int"}, default={0: 1}),
            AttributeSpec(name="periodic", type={0: "int"}, default={0: 1}),
        ),
        types={"T1": {0: ("int32", "int64")}, "T2": {0: ("numeric", "bfloat16")}},
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = BlackmanWindowAttributes(node)
        self.size = self.find_input("size")
        self.output_datatype: Any = attributes.output_datatype
        self.periodic: Any = attributes.periodic

    def type_of_output(self) -> Any:
        return dtype_of(self.output_datatype)

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return (self.size if is_known(self.size) else None,)

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.cosine_window(_0, (0.42, -0.5, 0.08), _1, _2, device)",
                self.size,
                bool(self.periodic),
                self.find_output("output").dtype,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_periodic = draw.step("periodic", lambda: choice(draw, 0, 1))
        draw.step("size", lambda: integer(draw, 2 - drawn_periodic, 12))
        draw.step("output_datatype", lambda: draw.dtype("T2").code)
