# Generated from specs/ml/ZipMap.yaml. Do not edit.
"""The torch kernel of ZipMap."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.maps import zip_rows
from ..operators.ml_zip_map_op import MlZipMapRules


def ZipMap(
    X: Any,
    *,
    classlabels_int64s: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlZipMapRules,
            {
                "X": X,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlZipMapRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        zip_rows(live(node.X), live(node.classlabels_strings or node.classlabels_int64s))
    )
