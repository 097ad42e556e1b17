# Generated from specs/ml/SVMRegressor.yaml. Do not edit.
"""The torch kernel of SVMRegressor."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.scores import transform_scores, wide_linear
from ..library.kernels.svm import svm_decisions
from ..library.rules.scores import attribute_matrix, linear_bias, linear_weight
from ..library.rules.svm import svm_tensors
from ..operators.ml_svm_regressor_op import MlSVMRegressorRules


def SVMRegressor(
    X: Any,
    *,
    coefficients: Sequence[float] | None = None,
    kernel_params: Sequence[float] | None = None,
    kernel_type: str | None = None,
    n_supports: int | None = None,
    one_class: int | None = None,
    post_transform: str | None = None,
    rho: Sequence[float] | None = None,
    support_vectors: Sequence[float] | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlSVMRegressorRules,
            {
                "X": X,
                "coefficients": coefficients,
                "kernel_params": kernel_params,
                "kernel_type": kernel_type,
                "n_supports": n_supports,
                "one_class": one_class,
                "post_transform": post_transform,
                "rho": rho,
                "support_vectors": support_vectors,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlSVMRegressorRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            transform_scores(
                2
                * (
                    (
                        svm_decisions(
                            live(node.X),
                            **live(
                                svm_tensors(
                                    node.support_vectors,
                                    attribute_matrix(node.coefficients, 1, "coefficients"),
                                    node.rho,
                                    node.kernel_type,
                                    node.kernel_params,
                                )
                            ),
                        )
                        if node.n_supports
                        else wide_linear(
                            live(node.X),
                            live(linear_weight(node.coefficients, 1)),
                            live(linear_bias(node.rho[:1], 1)),
                        )
                    )
                    > 0
                ).float()
                - 1
                if node.one_class
                else svm_decisions(
                    live(node.X),
                    **live(
                        svm_tensors(
                            node.support_vectors,
                            attribute_matrix(node.coefficients, 1, "coefficients"),
                            node.rho,
                            node.kernel_type,
                            node.kernel_params,
                        )
                    ),
                )
                if node.n_supports
                else wide_linear(
                    live(node.X),
                    live(linear_weight(node.coefficients, 1)),
                    live(linear_bias(node.rho[:1], 1)),
                ),
                live(node.post_transform),
            )
            if node.post_transform != "NONE"
            else 2
            * (
                (
                    svm_decisions(
                        live(node.X),
                        **live(
                            svm_tensors(
                                node.support_vectors,
                                attribute_matrix(node.coefficients, 1, "coefficients"),
                                node.rho,
                                node.kernel_type,
                                node.kernel_params,
                            )
                        ),
                    )
                    if node.n_supports
                    else wide_linear(
                        live(node.X),
                        live(linear_weight(node.coefficients, 1)),
                        live(linear_bias(node.rho[:1], 1)),
                    )
                )
                > 0
            ).float()
            - 1
            if node.one_class
            else svm_decisions(
                live(node.X),
                **live(
                    svm_tensors(
                        node.support_vectors,
                        attribute_matrix(node.coefficients, 1, "coefficients"),
                        node.rho,
                        node.kernel_type,
                        node.kernel_params,
                    )
                ),
            )
            if node.n_supports
            else wide_linear(
                live(node.X),
                live(linear_weight(node.coefficients, 1)),
                live(linear_bias(node.rho[:1], 1)),
            )
        ).float()
    )
