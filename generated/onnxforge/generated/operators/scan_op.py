# Generated from specs/control/Scan.yaml. Do not edit.
"""The attributes and rules of Scan."""

from typing import Any

from onnxforge.core.attributes import REQUIRED, Attributes
from onnxforge.core.graph import Graph, Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import chance, integers, maybe
from ..library.draws.control import scan_node
from ..library.rules.control import batched_scan_loop, scan_loop


class ScanAttributes(Attributes):
    @property
    def body(self) -> Graph:
        return self.get_graph("body", REQUIRED)

    @property
    def num_scan_inputs(self) -> int:
        return self.get_int("num_scan_inputs", REQUIRED)

    @property
    def scan_input_axes(self) -> tuple[int, ...] | None:
        return self.get_ints("scan_input_axes", None)

    @property
    def scan_input_directions(self) -> tuple[int, ...] | None:
        return self.get_ints("scan_input_directions", None)

    @property
    def scan_output_axes(self) -> tuple[int, ...] | None:
        return self.get_ints("scan_output_axes", None)

    @property
    def scan_output_directions(self) -> tuple[int, ...] | None:
        return self.get_ints("scan_output_directions", None)

    @property
    def directions(self) -> tuple[int, ...] | None:
        return self.get_ints("directions", None)


class ScanRules(Operator):
    signature = Signature(
        domain="",
        name="Scan",
        versions=(8, 9, 11, 16, 19, 21, 23, 24, 25),
        inputs=(
            Parameter(name="sequence_lens", type={0: "I"}, optional={0: True}, until=9),
            Parameter(
                name="initial_state_and_scan_inputs", type={0: "V"}, variadic=True, mixed=True
            ),
        ),
        outputs=(
            Parameter(
                name="final_state_and_scan_outputs", type={0: "V"}, variadic=True, mixed=True
            ),
        ),
        attributes=(
            AttributeSpec(name="body", type={0: "graph"}, required={0: True}),
            AttributeSpec(name="num_scan_inputs", type={0: "int"}, required={0: True}),
            AttributeSpec(name="scan_input_axes", type={0: "ints"}, since=9),
            AttributeSpec(name="scan_input_directions", type={0: "ints"}, since=9),
            AttributeSpec(name="scan_output_axes", type={0: "ints"}, since=9),
            AttributeSpec(name="scan_output_directions", type={0: "ints"}, since=9),
            AttributeSpec(name="directions", type={0: "ints"}, until=9),
        ),
        types={
            "I": {0: ("int64",)},
            "V": {
                8: ("classic",),
                16: ("classic", "bfloat16"),
                19: ("previous", "float8"),
                21: ("previous", "uint4", "int4"),
                23: ("previous", "float4e2m1"),
                24: ("previous", "float8e8m0"),
                25: ("previous", "uint2", "int2"),
            },
        },
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = ScanAttributes(node)
        self.sequence_lens = self.find_input("sequence_lens")
        self.initial_state_and_scan_inputs = self.find_input("initial_state_and_scan_inputs")
        self.body: Any = attributes.body
        self.num_scan_inputs: Any = attributes.num_scan_inputs
        self.scan_input_axes: Any = attributes.scan_input_axes
        self.scan_input_directions: Any = attributes.scan_input_directions
        self.scan_output_axes: Any = attributes.scan_output_axes
        self.scan_output_directions: Any = attributes.scan_output_directions
        self.directions: Any = attributes.directions

    def control_flow(self) -> Any:
        return (
            batched_scan_loop(
                self.body,
                self.initial_state_and_scan_inputs,
                self.num_scan_inputs,
                self.directions,
                self.sequence_lens,
            )
            if self.opset < 9
            else scan_loop(
                self.body,
                self.initial_state_and_scan_inputs,
                self.num_scan_inputs,
                self.scan_input_axes,
                self.scan_input_directions,
                self.scan_output_axes,
                self.scan_output_directions,
            )
        )

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_scan = draw.step("_scan", lambda: scan_node(draw))
        draw.step("sequence_lens", lambda: drawn_scan.lengths)
        draw.step("initial_state_and_scan_inputs", lambda: drawn_scan.inputs)
        draw.step("body", lambda: drawn_scan.body)
        draw.step("num_scan_inputs", lambda: len(drawn_scan.input_axes))
        draw.step(
            "directions", lambda: maybe(draw, integers(draw, len(drawn_scan.input_axes), 0, 1))
        )
        draw.step(
            "scan_input_axes",
            lambda: drawn_scan.input_axes if any(drawn_scan.input_axes) or chance(draw) else None,
        )
        draw.step(
            "scan_input_directions",
            lambda: maybe(draw, integers(draw, len(drawn_scan.input_axes), 0, 1)),
        )
        draw.step("scan_output_axes", lambda: maybe(draw, drawn_scan.output_axes or None))
        draw.step(
            "scan_output_directions",
            lambda: maybe(draw, integers(draw, len(drawn_scan.output_axes), 0, 1) or None),
        )
        draw.step("output_count", lambda: drawn_scan.output_count)
