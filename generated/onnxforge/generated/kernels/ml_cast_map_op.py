# Generated from specs/ml/CastMap.yaml. Do not edit.
"""The torch kernel of CastMap."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.maps import map_to_row, map_to_strings
from ..operators.ml_cast_map_op import MlCastMapRules


def CastMap(
    X: Any,
    *,
    cast_to: str | None = None,
    map_form: str | None = None,
    max_map: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlCastMapRules,
            {"X": X, "cast_to": cast_to, "map_form": map_form, "max_map": max_map},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlCastMapRules]) -> Any:
    node = call.rules
    live = call.live
    if node.cast_to == "TO_STRING":
        return call.finish(
            map_to_strings(
                live(node.X),
                live(range(node.max_map) if node.map_form == "SPARSE" else None),
                "0.f",
            )
        )
    return call.finish(
        map_to_row(
            live(node.X),
            live(range(node.max_map) if node.map_form == "SPARSE" else None),
            live(node.find_output("Y").dtype),
            call.device,
        )
    )
