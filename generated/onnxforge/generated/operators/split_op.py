# Generated from specs/indexing/Split.yaml. Do not edit.
"""The attributes and rules of Split."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import axis_of, chance, integer, is_fixed, maybe, tensor
from ..library.draws.indexing import part_sizes
from ..library.rules._split_op import fills_every_part
from ..library.rules.indexing import split_shapes


class SplitAttributes(Attributes):
    @property
    def axis(self) -> int | None:
        if self.opset >= 2:
            return self.get_int("axis", 0)
        return self.get_int("axis", None)

    @property
    def num_outputs(self) -> int | None:
        return self.get_int("num_outputs", None)

    @property
    def split(self) -> tuple[int, ...] | None:
        return self.get_ints("split", None)


class SplitRules(Operator):
    signature = Signature(
        domain="",
        name="Split",
        versions=(1, 2, 11, 13, 18),
        inputs=(
            Parameter(name="input", type={0: "T"}),
            Parameter(name="lengths", type={0: "T"}, optional={0: True}, python="ints", until=2),
            Parameter(name="split", type={0: "int64"}, optional={0: True}, python="ints", since=13),
        ),
        outputs=(Parameter(name="outputs", type={0: "T"}, variadic=True),),
        attributes=(
            AttributeSpec(name="axis", type={0: "int"}, default={1: None, 2: 0}),
            AttributeSpec(name="num_outputs", type={0: "int"}, since=18),
            AttributeSpec(name="split", type={0: "ints"}, until=13),
        ),
        types={"T": {1: ("ieee",), 2: ("classic",), 13: ("classic", "bfloat16")}},
        exact=True,
        moves=("input",),
        widen=("strings",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = SplitAttributes(node)
        self.input = self.find_input("input")
        self.lengths = self.find_input("lengths")
        self.split = self.find_input("split", attributes.split)
        self.axis: Any = attributes.axis
        self.num_outputs: Any = attributes.num_outputs

    def shape_of_outputs(self) -> Any:
        return split_shapes(
            self.input,
            self.axis or 0,
            self.split if self.lengths is None else self.lengths,
            len(self.node.outputs),
            may_be_uneven=self.opset >= 18,
        )

    shape_rules: ClassVar = {"outputs": shape_of_outputs}

    def refusals_0(self) -> Any:
        return self.num_outputs not in (None, len(self.node.outputs))

    refusals = ((refusals_0, "its num_outputs is not the number of its outputs"),)

    def torch_0(self) -> Lowering | None:
        if (
            (self.split if self.lengths is None else self.lengths) is not None
            and len(self.split if self.lengths is None else self.lengths) > 0
            and (self.lengths is None)
        ):
            return Lowering(
                Code(
                    "_0.split(_1, dim=_2)",
                    self.input,
                    self.split if self.lengths is None else self.lengths,
                    self.axis or 0,
                )
            )
        return None

    def torch_1(self) -> Lowering | None:
        if (self.split if self.lengths is None else self.lengths) is None and (
            self.opset < 18
            or fills_every_part(self.input.shape[self.axis or 0], len(self.node.outputs))
        ):
            return Lowering(
                Code("_0.chunk(_1, dim=_2)", self.input, len(self.node.outputs), self.axis or 0)
            )
        return None

    def torch_2(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.split_into(_0, _1, _2, _3)",
                self.input,
                self.split if self.lengths is None else self.lengths,
                len(self.node.outputs),
                self.axis or 0,
            )
        )

    torch_rules = (
        torch_0,
        torch_1,
        torch_2,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_input = draw.step("input", lambda: tensor(draw, min_rank=1, max_size=7, special=True))
        drawn_axis = draw.step(
            "axis", lambda: axis_of(draw, drawn_input, negative=draw.opset >= 11)
        )
        drawn_size = draw.step("_size", lambda: drawn_input.shape[drawn_axis])
        drawn_count = draw.step(
            "_count",
            lambda: integer(draw, 1, 4) if is_fixed([drawn_size]) else 2 if draw.opset >= 18 else 1,
        )
        drawn_even = draw.step(
            "_even",
            lambda: (
                drawn_size % drawn_count == 0
                if draw.opset < 18
                else -(-drawn_size // drawn_count) * (drawn_count - 1) <= drawn_size
            ),
        )
        drawn_sizes = draw.step(
            "_sizes",
            lambda: (
                None
                if drawn_even and (chance(draw) or not is_fixed([drawn_size]))
                else part_sizes(draw, drawn_size, drawn_count)
            ),
        )
        drawn_lengths = draw.step("lengths", lambda: maybe(draw, drawn_sizes))
        draw.step("split", lambda: None if drawn_lengths else drawn_sizes)
        draw.step("num_outputs", lambda: None if drawn_sizes else drawn_count)
        draw.step("output_count", lambda: drawn_count)
