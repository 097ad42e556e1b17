# Generated from specs/microsoft/FusedConv.yaml. Do not edit.
"""The attributes and rules of FusedConv."""

from typing import Any

from onnxforge.core.attributes import Attributes
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws._microsoft_fused_conv_op import like_convolution
from ..library.draws.basic import chance, choice, integer, maybe, new_weight, size, tensor
from ..library.draws.fusions import activation_numbers
from ..library.draws.window import random_window
from ..library.rules.fusions import plus, with_activation


class MicrosoftFusedConvAttributes(Attributes):
    @property
    def activation(self) -> str | None:
        return self.get_string("activation", None)

    @property
    def activation_params(self) -> tuple[float, ...] | None:
        return self.get_floats("activation_params", None)

    @property
    def auto_pad(self) -> str:
        return self.get_string("auto_pad", "NOTSET")

    @property
    def dilations(self) -> tuple[int, ...] | None:
        return self.get_ints("dilations", None)

    @property
    def group(self) -> int:
        return self.get_int("group", 1)

    @property
    def kernel_shape(self) -> tuple[int, ...] | None:
        return self.get_ints("kernel_shape", None)

    @property
    def pads(self) -> tuple[int, ...] | None:
        return self.get_ints("pads", None)

    @property
    def strides(self) -> tuple[int, ...] | None:
        return self.get_ints("strides", None)


class MicrosoftFusedConvRules(Operator):
    signature = Signature(
        domain="com.microsoft",
        name="FusedConv",
        versions=(1,),
        inputs=(
            Parameter(name="X", type={0: "T"}),
            Parameter(name="W", type={0: "T"}),
            Parameter(name="B", type={0: "T"}, optional={0: True}),
            Parameter(name="Z", type={0: "T"}, optional={0: True}),
        ),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(
                name="activation",
                type={0: "string"},
                choices=(
                    "Relu",
                    "Tanh",
                    "Sigmoid",
                    "LeakyRelu",
                    "Clip",
                    "HardSigmoid",
                    "HardSwish",
                ),
            ),
            AttributeSpec(name="activation_params", type={0: "floats"}),
            AttributeSpec(
                name="auto_pad",
                type={0: "string"},
                default={0: "NOTSET"},
                choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"),
            ),
            AttributeSpec(name="dilations", type={0: "ints"}),
            AttributeSpec(name="group", type={0: "int"}, default={0: 1}),
            AttributeSpec(name="kernel_shape", type={0: "ints"}),
            AttributeSpec(name="pads", type={0: "ints"}),
            AttributeSpec(name="strides", type={0: "ints"}),
        ),
        types={"T": {0: ("ieee",)}},
        on_cuda="as its parts",
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MicrosoftFusedConvAttributes(node)
        self.X = self.find_input("X")
        self.W = self.find_input("W")
        self.B = self.find_input("B")
        self.Z = self.find_input("Z")
        self.activation: Any = attributes.activation
        self.activation_params: Any = attributes.activation_params
        self.auto_pad: Any = attributes.auto_pad
        self.dilations: Any = attributes.dilations
        self.group: Any = attributes.group
        self.kernel_shape: Any = attributes.kernel_shape
        self.pads: Any = attributes.pads
        self.strides: Any = attributes.strides

    def expand_0(self, op: Any, dequantize: bool) -> Any:
        return with_activation(
            op,
            self.activation,
            self.activation_params or (),
            plus(
                op,
                op.Conv(
                    self.X,
                    self.W,
                    self.B,
                    auto_pad=self.auto_pad,
                    dilations=self.dilations,
                    group=self.group,
                    kernel_shape=self.kernel_shape,
                    pads=self.pads,
                    strides=self.strides,
                ),
                self.Z,
            ),
        )

    expansions = (expand_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_window = draw.step("_window", lambda: random_window(draw))
        drawn_group = draw.step("group", lambda: choice(draw, 1, 1, 2))
        drawn_X = draw.step(
            "X",
            lambda: tensor(
                draw, [size(draw), drawn_group * integer(draw, 1, 2), *drawn_window.input_sizes]
            ),
        )
        drawn_W = draw.step(
            "W",
            lambda: new_weight(
                draw,
                [
                    drawn_group * integer(draw, 1, 2),
                    drawn_X.shape[1] // drawn_group,
                    *drawn_window.kernel,
                ],
            ),
        )
        draw.step("B", lambda: new_weight(draw, drawn_W.shape[:1]) if chance(draw) else None)
        draw.step("kernel_shape", lambda: maybe(draw, drawn_window.kernel))
        draw.step("strides", lambda: drawn_window.strides)
        draw.step("dilations", lambda: drawn_window.dilations)
        draw.step("pads", lambda: drawn_window.pads)
        draw.step("auto_pad", lambda: drawn_window.auto_pad)
        draw.step(
            "Z",
            lambda: (
                like_convolution(draw, drawn_X, drawn_W, drawn_window, drawn_group)
                if chance(draw, 0.4)
                else None
            ),
        )
        drawn_activation = draw.step(
            "activation",
            lambda: choice(
                draw,
                None,
                "Relu",
                "Tanh",
                "Sigmoid",
                "LeakyRelu",
                "Clip",
                "HardSigmoid",
                "HardSwish",
            ),
        )
        draw.step("activation_params", lambda: activation_numbers(draw, drawn_activation) or None)
