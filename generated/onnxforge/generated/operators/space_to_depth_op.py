# Generated from specs/indexing/SpaceToDepth.yaml. Do not edit.
"""The attributes and rules of SpaceToDepth."""

from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, tensor
from ..library.rules._space_to_depth_op import gathered_shape
from ..library.rules.shapes import has_rank, unknown_sizes


class SpaceToDepthAttributes(Attributes):
    @property
    def blocksize(self) -> int:
        return self.get_int("blocksize", REQUIRED)

    @property
    def mode(self) -> str:
        return self.get_string("mode", "DCR")


class SpaceToDepthRules(Operator):
    signature = Signature(
        domain="",
        name="SpaceToDepth",
        versions=(1, 13, 28),
        inputs=(Parameter(name="input", type={0: "T"}),),
        outputs=(Parameter(name="output", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="blocksize", type={0: "int"}, required={0: True}),
            AttributeSpec(
                name="mode",
                type={0: "string"},
                default={0: "DCR"},
                choices=("DCR", "CRD"),
                since=28,
            ),
        ),
        types={"T": {1: ("classic",), 13: ("classic", "bfloat16")}},
        exact=True,
        moves=("input",),
        widen=("unsigned", "strings"),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = SpaceToDepthAttributes(node)
        self.input = self.find_input("input")
        self.blocksize: Any = attributes.blocksize
        self.mode: Any = attributes.mode

    def shape_of_output(self) -> Any:
        return (
            gathered_shape(self.input.shape, self.blocksize)
            if has_rank(self.input)
            else unknown_sizes(4)
        )

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        if self.mode == "CRD" and self.input.fixed_size:
            return Lowering(Code("F.pixel_unshuffle(_0, _1)", self.input, self.blocksize))
        return None

    def torch_1(self) -> Lowering | None:
        return Lowering(
            Code("ops.space_to_depth(_0, _1, mode=_2)", self.input, self.blocksize, self.mode)
        )

    torch_rules = (
        torch_0,
        torch_1,
    )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_blocksize = draw.step("blocksize", lambda: integer(draw, 1, 3))
        draw.step(
            "input",
            lambda: tensor(
                draw,
                [
                    None,
                    None,
                    integer(draw, 1, 3) * drawn_blocksize,
                    integer(draw, 1, 2) * drawn_blocksize,
                ],
                special=True,
            ),
        )
        draw.step("mode", lambda: choice(draw, "DCR", "CRD"))
