# Generated from specs/ml/FeatureVectorizer.yaml. Do not edit.
"""The torch kernel of FeatureVectorizer."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._ml_feature_vectorizer_op import join_features
from ..operators.ml_feature_vectorizer_op import MlFeatureVectorizerRules


def FeatureVectorizer(
    *X: Any,
    inputdimensions: Sequence[int] | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlFeatureVectorizerRules,
            {"X": X, "inputdimensions": inputdimensions},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlFeatureVectorizerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(join_features(live(node.X), live(node.inputdimensions)))
