# Generated from specs/ml/DictVectorizer.yaml. Do not edit.
"""The torch kernel of DictVectorizer."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.maps import map_to_row, map_to_strings
from ..operators.ml_dict_vectorizer_op import MlDictVectorizerRules


def DictVectorizer(
    X: Any,
    *,
    int64_vocabulary: Sequence[int] | None = None,
    string_vocabulary: Sequence[str] | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlDictVectorizerRules,
            {"X": X, "int64_vocabulary": int64_vocabulary, "string_vocabulary": string_vocabulary},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlDictVectorizerRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.dtype == "string":
        return call.finish(
            map_to_strings(
                live(node.X), live(node.string_vocabulary or node.int64_vocabulary or ()), ""
            )
        )
    return call.finish(
        map_to_row(
            live(node.X),
            live(node.string_vocabulary or node.int64_vocabulary or ()),
            live(node.find_output("Y").dtype),
            call.device,
        )
    )
