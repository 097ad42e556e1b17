# Generated from specs/ml/Scaler.yaml. Do not edit.
"""The torch kernel of Scaler."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules.operands import buffer
from ..operators.ml_scaler_op import MlScalerRules


def Scaler(
    X: Any,
    *,
    offset: Sequence[float] | None = None,
    scale: Sequence[float] | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(MlScalerRules, {"X": X, "offset": offset, "scale": scale}, opset, output_count)
    )


def _run(call: KernelCall[MlScalerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            (live(node.X) - live(buffer(np.array(node.offset or [0], "float32"), "offset")))
            * live(buffer(np.array(node.scale or [1], "float32"), "scale"))
        ).float()
        if node.X.dtype == "double"
        else (live(node.X) - live(buffer(np.array(node.offset or [0], "float32"), "offset")))
        * live(buffer(np.array(node.scale or [1], "float32"), "scale"))
    )
