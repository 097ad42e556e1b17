# Generated from specs/text/StringNormalizer.yaml. Do not edit.
"""The torch kernel of StringNormalizer."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.text import normalize_strings
from ..operators.string_normalizer_op import StringNormalizerRules


def StringNormalizer(
    X: Any,
    *,
    case_change_action: str | None = None,
    is_case_sensitive: int | None = None,
    locale: str | None = None,
    stopwords: Sequence[str] | None = None,
    opset: int = 10,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            StringNormalizerRules,
            {
                "X": X,
                "case_change_action": case_change_action,
                "is_case_sensitive": is_case_sensitive,
                "locale": locale,
                "stopwords": stopwords,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[StringNormalizerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        normalize_strings(
            live(node.X),
            stopwords=live(node.stopwords or ()),
            case=live(node.case_change_action),
            case_sensitive=live(bool(node.is_case_sensitive)),
        )
    )
