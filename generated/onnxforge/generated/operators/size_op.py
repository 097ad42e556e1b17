# Generated from specs/shape/Size.yaml. Do not edit.
"""The attributes and rules of Size."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import Parameter, Signature

from ..library.draws.basic import tensor
from ..library.rules.arithmetic import count_of


class SizeAttributes(Attributes):
    pass


class SizeRules(Operator):
    signature = Signature(
        domain="",
        name="Size",
        versions=(1, 13, 19, 21, 23, 24, 25),
        inputs=(Parameter(name="data", type={0: "T"}),),
        outputs=(Parameter(name="size", type={0: "T1"}),),
        types={
            "T": {
                1: ("classic",),
                13: ("classic", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            },
            "T1": {0: ("int64",)},
        },
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.data = self.find_input("data")

    def shape_of_size(self) -> Any:
        return ()

    shape_rules: ClassVar = {"size": shape_of_size}

    def known_value(self) -> Any:
        return count_of(self.data)

    def torch_0(self) -> Lowering | None:
        return Lowering(Code("torch.tensor(math.prod(_0.shape), device=device)", self.data))

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("data", lambda: tensor(draw, special=True))
