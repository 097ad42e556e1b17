# Generated from specs/signal/MelWeightMatrix.yaml. Do not edit.
"""The attributes and rules of MelWeightMatrix."""

from typing import Any, ClassVar

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import choice, integer, number
from ..library.rules.shapes import dtype_of, is_known


class MelWeightMatrixAttributes(Attributes):
    @property
    def output_datatype(self) -> int:
        return self.get_int("output_datatype", 1)


class MelWeightMatrixRules(Operator):
    signature = Signature(
        domain="",
        name="MelWeightMatrix",
        versions=(17,),
        inputs=(
            Parameter(name="num_mel_bins", type={0: "T1"}, python="int"),
            Parameter(name="dft_length", type={0: "T1"}, python="int"),
            Parameter(name="sample_rate", type={0: "T1"}, python="int"),
            Parameter(name="lower_edge_hertz", type={0: "T2"}, python="float"),
            Parameter(name="upper_edge_hertz", type={0: "T2"}, python="float"),
        ),
        outputs=(Parameter(name="output", type={0: "T3"}),),
        attributes=(AttributeSpec(name="output_datatype", type={0: "int"}, default={0: 1}),),
        types={
            "T1": {0: ("int32", "int64")},
            "T2": {0: ("floats",)},
            "T3": {0: ("numeric", "bfloat16")},
        },
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MelWeightMatrixAttributes(node)
        self.num_mel_bins = self.find_input("num_mel_bins")
        self.dft_length = self.find_input("dft_length")
        self.sample_rate = self.find_input("sample_rate")
        self.lower_edge_hertz = self.find_input("lower_edge_hertz")
        self.upper_edge_hertz = self.find_input("upper_edge_hertz")
        self.output_datatype: Any = attributes.output_datatype

    def type_of_output(self) -> Any:
        return dtype_of(self.output_datatype)

    type_rules: ClassVar = {"output": type_of_output}

    def shape_of_output(self) -> Any:
        return (
            self.dft_length // 2 + 1 if is_known(self.dft_length) else None,
            self.num_mel_bins if is_known(self.num_mel_bins) else None,
        )

    shape_rules: ClassVar = {"output": shape_of_output}

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code(
                "ops.mel_weights(_0, _1, _2, _3, _4).to(_5).to(device)",
                self.num_mel_bins,
                self.dft_length,
                self.sample_rate,
                self.lower_edge_hertz,
                self.upper_edge_hertz,
                self.find_output("output").dtype,
            )
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        draw.step("num_mel_bins", lambda: integer(draw, 1, 8))
        draw.step("dft_length", lambda: integer(draw, 4, 40))
        drawn_sample_rate = draw.step("sample_rate", lambda: choice(draw, 8000, 16000, 22050))
        draw.step("lower_edge_hertz", lambda: choice(draw, 0.0, number(draw, 0, 500)))
        draw.step("upper_edge_hertz", lambda: number(draw, 1000, drawn_sample_rate / 2 - 100))
        draw.step("output_datatype", lambda: draw.dtype("T3").code)
