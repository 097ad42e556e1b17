# Generated from specs/ml/Imputer.yaml. Do not edit.
"""The torch kernel of Imputer."""

import math
from collections.abc import Sequence
from typing import Any

import torch

from onnxforge.rules.kernel_call import KernelCall

from ..library.rules._ml_imputer_op import imputed_row
from ..operators.ml_imputer_op import MlImputerRules


def Imputer(
    X: Any,
    *,
    imputed_value_floats: Sequence[float] | None = None,
    imputed_value_int64s: Sequence[int] | None = None,
    replaced_value_float: float | None = None,
    replaced_value_int64: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlImputerRules,
            {
                "X": X,
                "imputed_value_floats": imputed_value_floats,
                "imputed_value_int64s": imputed_value_int64s,
                "replaced_value_float": replaced_value_float,
                "replaced_value_int64": replaced_value_int64,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlImputerRules]) -> Any:
    node = call.rules
    live = call.live
    if node.X.is_integer:
        return call.finish(
            torch.where(
                live(node.X) == live(node.replaced_value_int64),
                live(imputed_row(node.imputed_value_int64s, node.X.dtype)),
                live(node.X),
            )
        )
    return call.finish(
        torch.where(
            live(node.X).isnan()
            if math.isnan(node.replaced_value_float)
            else live(node.X) == live(float(node.replaced_value_float)),
            live(imputed_row(node.imputed_value_floats, node.X.dtype)),
            live(node.X),
        )
    )
