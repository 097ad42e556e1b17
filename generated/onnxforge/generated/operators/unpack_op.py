# Generated from specs/quantization/Unpack.yaml. Do not edit.
"""The attributes and rules of Unpack."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws._unpack_op import packed_codes
from ..library.draws.basic import axis_of, choice, integer, maybe, tensor
from ..library.rules.packing import code_grouping
from ..library.rules.shapes import is_known, with_size


class UnpackAttributes(Attributes):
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
    def radix(self) -> int | None:
        return self.get_int("radix", None)


class UnpackRules(Operator):
    signature = Signature(
        domain="",
        name="Unpack",
        versions=(29,),
        inputs=(
            Parameter(name="X", type={0: "TStorage"}),
            Parameter(name="count", type={0: "int64"}, python="int"),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="axis", type={0: "int"}, default={0: -1}),
            AttributeSpec(name="bits", type={0: "int"}),
            AttributeSpec(name="group_size", type={0: "int"}),
            AttributeSpec(name="radix", type={0: "int"}),
        ),
        types={"T": {0: ("uint8",)}, "TStorage": {0: ("uint8", "uint32")}},
        exact=True,
        fold=False,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = UnpackAttributes(node)
        self.X = self.find_input("X")
        self.count = self.find_input("count")
        self.axis: Any = attributes.axis
        self.bits: Any = attributes.bits
        self.group_size: Any = attributes.group_size
        self.radix: Any = attributes.radix

    def shape_of_Y(self) -> Any:
        return with_size(self.X.shape, self.axis, self.count if is_known(self.count) else None)

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.unpack_codes(_0, _1, radix=_2, group_size=_3, axis=_4)",
                self.X,
                self.count,
                code_grouping(self.bits, self.radix, self.group_size)[0],
                code_grouping(self.bits, self.radix, self.group_size)[1],
                self.axis,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_bits = draw.step("bits", lambda: maybe(draw, integer(draw, 1, 8)))
        drawn_radix = draw.step(
            "radix", lambda: None if drawn_bits else choice(draw, 2, 3, 5, 200, 256)
        )
        drawn_group_size = draw.step(
            "group_size", lambda: None if drawn_bits else integer(draw, 1, 7)
        )
        drawn_codes = draw.step(
            "_codes",
            lambda: tensor(
                draw,
                dtype="uint8",
                min_rank=1,
                max_rank=3,
                max_size=12,
                low=0,
                high=(drawn_radix or 2**drawn_bits) - 1,
            ),
        )
        drawn_axis = draw.step("axis", lambda: choice(draw, -1, axis_of(draw, drawn_codes)))
        draw.step(
            "X",
            lambda: packed_codes(
                draw, drawn_codes, drawn_axis, drawn_bits, drawn_radix, drawn_group_size
            ),
        )
        draw.step("count", lambda: drawn_codes.shape[drawn_axis])
