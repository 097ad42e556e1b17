# Generated from specs/quantization/Pack.yaml. Do not edit.
"""The attributes and rules of Pack."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import axis_of, choice, integer, maybe, tensor
from ..library.rules.packing import code_grouping, packed_length
from ..library.rules.shapes import dtype_of, with_size


class PackAttributes(Attributes):
    @property
    def axis(self) -> int:
        return self.get_int("axis", -1)

    @property
    def bits(self) -> int | None:
        return self.get_int("bits", None)

    @property
    def group_size(self) -> int | None:
        return self.get_int("group_size", None)

    @property
    def output_type(self) -> int:
        return self.get_int("output_type", 2)

    @property
    def radix(self) -> int | None:
        return self.get_int("radix", None)


class PackRules(Operator):
    signature = Signature(
        domain="",
        name="Pack",
        versions=(29,),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "TStorage"}),),
        attributes=(
            AttributeSpec(name="axis", type={0: "int"}, default={0: -1}),
            AttributeSpec(name="bits", type={0: "int"}),
            AttributeSpec(name="group_size", type={0: "int"}),
            AttributeSpec(name="output_type", type={0: "int"}, default={0: 2}, choices=(2, 12)),
            AttributeSpec(name="radix", type={0: "int"}),
        ),
        types={"T": {0: ("uint8",)}, "TStorage": {0: ("uint8", "uint32")}},
        exact=True,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = PackAttributes(node)
        self.X = self.find_input("X")
        self.axis: Any = attributes.axis
        self.bits: Any = attributes.bits
        self.group_size: Any = attributes.group_size
        self.output_type: Any = attributes.output_type
        self.radix: Any = attributes.radix

    def type_of_Y(self) -> Any:
        return dtype_of(self.output_type)

    type_rules: ClassVar = {"Y": type_of_Y}

    def shape_of_Y(self) -> Any:
        return with_size(
            self.X.shape,
            self.axis,
            packed_length(
                self.X.shape[self.axis],
                *code_grouping(self.bits, self.radix, self.group_size),
                self.find_output("Y").dtype.bits,
            ),
        )

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.pack_codes(_0, radix=_1, group_size=_2, axis=_3, dtype=_4)",
                self.X,
                code_grouping(self.bits, self.radix, self.group_size)[0],
                code_grouping(self.bits, self.radix, self.group_size)[1],
                self.axis,
                self.find_output("Y").dtype,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_bits = draw.step("bits", lambda: maybe(draw, integer(draw, 1, 8)))
        drawn_radix = draw.step(
            "radix", lambda: None if drawn_bits else choice(draw, 2, 3, 5, 200, 256)
        )
        draw.step("group_size", lambda: None if drawn_bits else integer(draw, 1, 7))
        drawn_X = draw.step(
            "X",
            lambda: tensor(
                draw,
                min_rank=1,
                max_rank=3,
                max_size=12,
                low=0,
                high=(drawn_radix or 2**drawn_bits) - 1,
            ),
        )
        draw.step("axis", lambda: choice(draw, -1, axis_of(draw, drawn_X)))
        draw.step("output_type", lambda: choice(draw, 2, 12))
