# Generated from specs/shape/Transpose.yaml. Do not edit.
"""The attributes and rules of Transpose."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import maybe, shuffled, tensor
from ..library.rules._transpose_op import permuted, swapped_axes
from ..library.rules.shapes import has_rank, unknown_sizes


class TransposeAttributes(Attributes):
    @property
    def perm(self) -> tuple[int, ...] | None:
        return self.get_ints("perm", None)


class TransposeRules(Operator):
    signature = Signature(
        domain="",
        name="Transpose",
        versions=(1, 13, 21, 23, 24, 25),
        inputs=(Parameter(name="data", type={0: "T"}),),
        outputs=(Parameter(name="transposed", type={0: "T"}),),
        attributes=(AttributeSpec(name="perm", type={0: "ints"}),),
        types={
            "T": {
                1: ("classic",),
                13: ("classic", "bfloat16"),
                21: ("previous", "float8", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            }
        },
        exact=True,
        moves=("data",),
        widen=("strings",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = TransposeAttributes(node)
        self.data = self.find_input("data")
        self.perm: Any = attributes.perm

    def shape_of_transposed(self) -> Any:
        return permuted(
            self.data.shape
            if has_rank(self.data)
            else unknown_sizes(
                len(tuple(range(self.data.rank))[::-1] if self.perm is None else self.perm)
            ),
            tuple(range(self.data.rank))[::-1] if self.perm is None else self.perm,
        )

    shape_rules: ClassVar = {"transposed": shape_of_transposed}

    def known_value(self) -> Any:
        return (
            self.data
            if (tuple(range(self.data.rank))[::-1] if self.perm is None else self.perm)
            == tuple(
                range(len(tuple(range(self.data.rank))[::-1] if self.perm is None else self.perm))
            )
            else None
        )

    def torch_0(self) -> Lowering | None:
        if (
            len(
                swapped_axes(tuple(range(self.data.rank))[::-1] if self.perm is None else self.perm)
            )
            == 2
        ):
            return Lowering(
                Code(
                    "_0.transpose(*_1)",
                    self.data,
                    swapped_axes(
                        tuple(range(self.data.rank))[::-1] if self.perm is None else self.perm
                    ),
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        if self.perm:
            return Lowering(Code("_0.permute(*_1)", self.data, self.perm))
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(
            Code(
                "_1.permute(*reversed(range(_2.ndim))) if _0.ndim else _3",
                self.data,
                self.data,
                self.data,
                self.data,
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_data = draw.step("data", lambda: tensor(draw, special=True))
        draw.step(
            "perm",
            lambda: (
                maybe(draw, shuffled(draw, range(drawn_data.rank)), 0.8)
                if drawn_data.rank
                else None
            ),
        )
