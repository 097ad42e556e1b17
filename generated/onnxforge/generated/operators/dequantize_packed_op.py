# Generated from specs/quantization/DequantizePacked.yaml. Do not edit.
"""The attributes and rules of DequantizePacked."""

import math
from typing import Any, ClassVar

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws._dequantize_packed_op import gguf_formats
from ..library.draws.basic import choice, integer, integers
from ..library.draws.quantization import random_codes
from ..library.rules.gguf import gguf_block, gguf_codebook, gguf_shape
from ..library.rules.shapes import dtype_of


class DequantizePackedAttributes(Attributes):
    @property
    def format(self) -> str:
        return self.get_string("format", REQUIRED)

    @property
    def output_dtype(self) -> int:
        return self.get_int("output_dtype", 1)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.get_ints("shape", REQUIRED)


class DequantizePackedRules(Operator):
    signature = Signature(
        domain="",
        name="DequantizePacked",
        versions=(29,),
        inputs=(Parameter(name="x", type={0: "uint8"}),),
        outputs=(Parameter(name="y", type={0: "T"}),),
        attributes=(
            AttributeSpec(
                name="format",
                type={0: "string"},
                required={0: True},
                choices=(
                    "gguf:q4_0",
                    "gguf:q4_1",
                    "gguf:q5_0",
                    "gguf:q5_1",
                    "gguf:q8_0",
                    "gguf:q8_1",
                    "gguf:q2_k",
                    "gguf:q3_k",
                    "gguf:q4_k",
                    "gguf:q5_k",
                    "gguf:q6_k",
                    "gguf:q8_k",
                    "gguf:iq2_xxs",
                    "gguf:iq2_xs",
                    "gguf:iq3_xxs",
                    "gguf:iq1_s",
                    "gguf:iq4_nl",
                    "gguf:iq3_s",
                    "gguf:iq2_s",
                    "gguf:iq4_xs",
                    "gguf:iq1_m",
                    "gguf:tq1_0",
                    "gguf:tq2_0",
                    "gguf:mxfp4",
                    "gguf:nvfp4",
                    "gguf:q1_0",
                    "gguf:q2_0",
                ),
            ),
            AttributeSpec(
                name="output_dtype", type={0: "int"}, default={0: 1}, choices=(1, 10, 11, 16)
            ),
            AttributeSpec(name="shape", type={0: "ints"}, required={0: True}),
        ),
        types={"T": {0: ("floats",)}},
        exact=True,
        fold=False,
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = DequantizePackedAttributes(node)
        self.x = self.find_input("x")
        self.format: Any = attributes.format
        self.output_dtype: Any = attributes.output_dtype
        self.shape: Any = attributes.shape

    def type_of_y(self) -> Any:
        return dtype_of(self.output_dtype)

    type_rules: ClassVar = {"y": type_of_y}

    def shape_of_y(self) -> Any:
        return gguf_shape(self.x, self.format.removeprefix("gguf:"), self.shape)

    shape_rules: ClassVar = {"y": shape_of_y}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            (
                (
                    Code(
                        "ops.decode_gguf(_0, _1, _2, _3, codebook=_4)",
                        self.x,
                        self.format.removeprefix("gguf:"),
                        gguf_block(self.format.removeprefix("gguf:"))[1],
                        self.shape,
                        gguf_codebook(self.format.removeprefix("gguf:")),
                    )
                )
                if (self.find_output("y").dtype == "float")
                else Code(
                    "ops.decode_gguf(_0, _1, _2, _3, codebook=_4).to(_5)",
                    self.x,
                    self.format.removeprefix("gguf:"),
                    gguf_block(self.format.removeprefix("gguf:"))[1],
                    self.shape,
                    gguf_codebook(self.format.removeprefix("gguf:")),
                    self.find_output("y").dtype,
                )
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_block = draw.step("_block", lambda: choice(draw, *gguf_formats()))
        draw.step("format", lambda: drawn_block[0])
        drawn_shape = draw.step(
            "shape",
            lambda: [
                *integers(draw, integer(draw, 0, 1), 0, 2),
                drawn_block[1] * integer(draw, 1, 2),
            ],
        )
        draw.step(
            "x",
            lambda: random_codes(draw, [math.prod(drawn_shape) // drawn_block[1] * drawn_block[2]]),
        )
        draw.step("output_dtype", lambda: draw.dtype("T").code)
