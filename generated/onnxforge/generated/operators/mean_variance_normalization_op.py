# Generated from specs/normalization/MeanVarianceNormalization.yaml. Do not edit.
"""The attributes and rules of MeanVarianceNormalization."""

from typing import Any, ClassVar

import numpy as np

from onnxforge.core.attributes import Attributes
from onnxforge.core.code import Code
from onnxforge.core.graph import Node
from onnxforge.rules.drawing import Draw
from onnxforge.rules.operator import Lowering, Operator
from onnxforge.rules.signature import AttributeSpec, Parameter, Signature

from ..library.draws.basic import axes_of, chance, choice, tensor


class MeanVarianceNormalizationAttributes(Attributes):
    @property
    def axes(self) -> tuple[int, ...]:
        return self.get_ints("axes", (0, 2, 3))

    @property
    def epsilon(self) -> float:
        return self.get_float("epsilon", 9.999999717180685e-10)


class MeanVarianceNormalizationRules(Operator):
    signature = Signature(
        domain="",
        name="MeanVarianceNormalization",
        versions=(9, 13, 29),
        inputs=(Parameter(name="X", type={0: "T"}),),
        outputs=(Parameter(name="Y", type={0: "T"}),),
        attributes=(
            AttributeSpec(name="axes", type={0: "ints"}, default={0: (0, 2, 3)}),
            AttributeSpec(
                name="epsilon", type={0: "float"}, default={0: 9.999999717180685e-10}, since=29
            ),
        ),
        types={"T": {9: ("ieee",), 13: ("floats",)}},
        widen=("half",),
    )

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        attributes = MeanVarianceNormalizationAttributes(node)
        self.X = self.find_input("X")
        self.axes: Any = attributes.axes
        self.epsilon: Any = attributes.epsilon

    def shape_of_Y(self) -> Any:
        return self.X.shape

    shape_rules: ClassVar = {"Y": shape_of_Y}

    def disputes_0(self) -> Any:
        return np.any(self.X.array.astype(float).std(tuple(self.axes) or None) < 0.001)

    disputes = (
        (
            disputes_0,
            "onnxruntime gives NaN for a constant input, where the standard's epsilon gives 0.",
        ),
    )

    def torch_0(self) -> Lowering | None:
        return Lowering(
            Code("ops.standardize(_0, _1, _2)", self.X, tuple(self.axes) or None, self.epsilon)
        )

    torch_rules = (torch_0,)

    @staticmethod
    def draw_node(draw: Draw) -> None:
        drawn_X = draw.step("X", lambda: tensor(draw, min_rank=1, min_size=1))
        draw.step(
            "axes",
            lambda: (
                None
                if drawn_X.rank == 4 and chance(draw)
                else choice(
                    draw,
                    axes_of(draw, drawn_X),
                    axes_of(draw, drawn_X),
                    [] if draw.opset >= 29 else [0],
                )
            ),
        )
        draw.step("epsilon", lambda: choice(draw, 1e-09, 0.001))
