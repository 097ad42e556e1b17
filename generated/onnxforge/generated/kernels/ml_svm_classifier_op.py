# Generated from specs/ml/SVMClassifier.yaml. Do not edit.
"""The torch kernel of SVMClassifier."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.scores import classify, wide_linear
from ..library.kernels.svm import svm_decisions, vote_in_pairs
from ..library.rules.scores import class_labels, linear_weight
from ..library.rules.svm import pair_weights, platt_scaling, svm_tensors
from ..operators.ml_svm_classifier_op import MlSVMClassifierRules


def SVMClassifier(
    X: Any,
    *,
    classlabels_ints: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    coefficients: Sequence[float] | None = None,
    kernel_params: Sequence[float] | None = None,
    kernel_type: str | None = None,
    post_transform: str | None = None,
    prob_a: Sequence[float] | None = None,
    prob_b: Sequence[float] | None = None,
    rho: Sequence[float] | None = None,
    support_vectors: Sequence[float] | None = None,
    vectors_per_class: Sequence[int] | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlSVMClassifierRules,
            {
                "X": X,
                "classlabels_ints": classlabels_ints,
                "classlabels_strings": classlabels_strings,
                "coefficients": coefficients,
                "kernel_params": kernel_params,
                "kernel_type": kernel_type,
                "post_transform": post_transform,
                "prob_a": prob_a,
                "prob_b": prob_b,
                "rho": rho,
                "support_vectors": support_vectors,
                "vectors_per_class": vectors_per_class,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlSVMClassifierRules]) -> Any:
    node = call.rules
    live = call.live
    if any(node.vectors_per_class or ()):
        return call.finish(
            vote_in_pairs(
                svm_decisions(
                    live(node.X),
                    **live(
                        svm_tensors(
                            node.support_vectors,
                            pair_weights(node.coefficients, node.vectors_per_class),
                            node.rho,
                            node.kernel_type,
                            node.kernel_params,
                        )
                    ),
                ),
                live(class_labels(node.classlabels_ints, node.classlabels_strings)),
                transform=live(node.post_transform),
                **live(platt_scaling(node.prob_a, node.prob_b)),
            )
        )
    return call.finish(
        classify(
            wide_linear(
                live(node.X),
                live(
                    linear_weight(
                        node.coefficients,
                        len(node.classlabels_ints or node.classlabels_strings or ()),
                    )
                ),
            )
            + live(node.rho[0]),
            live(class_labels(node.classlabels_ints, node.classlabels_strings)),
            transform=live(node.post_transform),
        )
    )
