# Generated from specs/types/Cast.yaml by `onnxforge generate`. Do not edit.
"""The torch kernel of Cast."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..operators.cast_op import CastRules


def Cast(
    input: Any,
    *,
    round_mode: str | None = None,
    saturate: int | None = None,
    to: str | int | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            CastRules,
            {"input": input, "round_mode": round_mode, "saturate": saturate, "to": to},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[CastRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(live(node.input).to(live(node.find_output("output").dtype)))
