# Generated from specs/fused/Embedding.yaml. Do not edit.
"""The attributes and rules of Embedding."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import new_weight, size, tensor
from ..library.rules.operands import are_weights


class EmbeddingAttributes(Attributes):
    pass


class EmbeddingRules(Operator):
    signature = Signature(
        domain="onnxforge",
        name="Embedding",
        versions=(1,),
        inputs=(
            Parameter(name="weight", type={0: "T"}),
            Parameter(name="indices", type={0: "Tind"}),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        types={"T": {0: ("floats",)}, "Tind": {0: ("int32", "int64")}},
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.weight = self.find_input("weight")
        self.indices = self.find_input("indices")

    def shape_of_Y(self) -> Any:
        return (*self.indices.shape, self.weight.shape[1])

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        if are_weights(self.weight):
            return Lowering(
                Code("module(ops.wrap_negative(_0, _1))", self.indices, self.weight.shape[0]),
                module=Code("nn.Embedding(*_0)", self.weight.shape),
                state={"weight": self.weight},
            )
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(Code("_0[_1]", self.weight, self.indices))

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_weight = draw.step("weight", lambda: new_weight(draw, [size(draw, 1), size(draw, 1)]))
        draw.step(
            "indices",
            lambda: tensor(
                draw, max_rank=2, low=-drawn_weight.shape[0], high=drawn_weight.shape[0] - 1
            ),
        )
