# Generated from specs/text/StringConcat.yaml. Do not edit.
"""The attributes and rules of StringConcat."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import broadcastable, tensor
from ..library.rules.shapes import broadcast_shapes


class StringConcatAttributes(Attributes):
    pass


class StringConcatRules(Operator):
    signature = Signature(
        domain="",
        name="StringConcat",
        versions=(20,),
        inputs=(
            Parameter(name="X", type={0: "T"}),
            Parameter(name="Y", type={0: "T"}),
        ),
        outputs=(Parameter(name="Z", type={0: "T"}),),
        types={"T": {0: ("string",)}},
        exact=True,
        on_cuda="CPU only",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.X = self.find_input("X")
        self.Y = self.find_input("Y")

    def shape_of_Z(self) -> Any:
        return broadcast_shapes(self.X.shape, self.Y.shape)

    shape_rules: ClassVar = {"Z": shape_of_Z}

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("np.asarray(_0 + _1, dtype='O')", self.X, self.Y))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw))
        draw.step("Y", lambda: tensor(draw, broadcastable(draw, drawn_X.shape)))
