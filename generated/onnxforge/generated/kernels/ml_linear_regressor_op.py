# Generated from specs/ml/LinearRegressor.yaml. Do not edit.
"""The torch kernel of LinearRegressor."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.scores import transform_scores, wide_linear
from ..library.rules.scores import linear_bias, linear_weight
from ..operators.ml_linear_regressor_op import MlLinearRegressorRules


def LinearRegressor(
    X: Any,
    *,
    coefficients: Sequence[float] | None = None,
    intercepts: Sequence[float] | None = None,
    post_transform: str | None = None,
    targets: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlLinearRegressorRules,
            {
                "X": X,
                "coefficients": coefficients,
                "intercepts": intercepts,
                "post_transform": post_transform,
                "targets": targets,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlLinearRegressorRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        transform_scores(
            wide_linear(
                live(node.X),
                live(linear_weight(node.coefficients, node.targets)),
                live(linear_bias(node.intercepts, node.targets)),
            ),
            live(node.post_transform),
        ).float()
    )
