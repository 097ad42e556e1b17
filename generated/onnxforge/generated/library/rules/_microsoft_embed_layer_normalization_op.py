# Generated from specs/microsoft/EmbedLayerNormalization.yaml. Do not edit.

from typing import Any

import numpy as np

from onnxforge.core.graph import Value
from onnxforge.core.types import DType

from .fusions import plus


def places(op: Any, ids: Value) -> Value:
    return op.Range(np.int64(0), op.Gather(op.Shape(ids), np.int64(1)), np.int64(1))


def token_counts(op: Any, ids: Value, mask: Value | None) -> Value:
    """As onnxruntime on a CPU: the number of ones in each row, or 0 without a mask."""
    if mask is None:
        return op.ConstantOfShape(op.Shape(ids, end=1), value=np.zeros(1, np.int32))
    return op.ReduceSum(op.Cast(op.Equal(mask, np.int32(1)), to=DType.INT32.code), [1], keepdims=0)


def embedded(
    op: Any, lookups: Any, gamma: Value, beta: Value, epsilon: float, counts: Value
) -> Any:
    total = plus(op, *(op.Embedding(table, ids) for table, ids in lookups if table is not None))
    return op.LayerNorm(total, gamma, beta, epsilon=epsilon), counts, total
