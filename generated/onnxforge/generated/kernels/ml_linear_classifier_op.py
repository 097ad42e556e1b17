# Generated from specs/ml/LinearClassifier.yaml. Do not edit.
"""The torch kernel of LinearClassifier."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.scores import classify, classify_binary, wide_linear
from ..library.rules.scores import class_labels, linear_bias, linear_weight
from ..operators.ml_linear_classifier_op import MlLinearClassifierRules


def LinearClassifier(
    X: Any,
    *,
    classlabels_ints: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    coefficients: Sequence[float] | None = None,
    intercepts: Sequence[float] | None = None,
    multi_class: int | None = None,
    post_transform: str | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlLinearClassifierRules,
            {
                "X": X,
                "classlabels_ints": classlabels_ints,
                "classlabels_strings": classlabels_strings,
                "coefficients": coefficients,
                "intercepts": intercepts,
                "multi_class": multi_class,
                "post_transform": post_transform,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlLinearClassifierRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            classify_binary
            if (
                len(node.intercepts)
                if node.intercepts
                else len(node.classlabels_ints or node.classlabels_strings or ())
            )
            == 1
            else classify
        )(
            wide_linear(
                live(node.X),
                live(
                    linear_weight(
                        node.coefficients,
                        len(node.intercepts)
                        if node.intercepts
                        else len(node.classlabels_ints or node.classlabels_strings or ()),
                    )
                ),
                live(
                    linear_bias(
                        node.intercepts,
                        len(node.intercepts)
                        if node.intercepts
                        else len(node.classlabels_ints or node.classlabels_strings or ()),
                    )
                ),
            ),
            live(class_labels(node.classlabels_ints, node.classlabels_strings)),
            live(node.post_transform),
        )
    )
