# Generated from specs/text/RegexFullMatch.yaml. Do not edit.
"""The torch kernel of RegexFullMatch."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.text import match_strings
from ..library.rules.patterns import python_pattern
from ..operators.regex_full_match_op import RegexFullMatchRules


def RegexFullMatch(
    X: Any, *, pattern: str | None = None, opset: int = 20, output_count: int | None = None
) -> Any:
    return _run(KernelCall(RegexFullMatchRules, {"X": X, "pattern": pattern}, opset, output_count))


def _run(call: KernelCall[RegexFullMatchRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        match_strings(live(node.X), live(python_pattern(node.pattern or "")), call.device)
    )
