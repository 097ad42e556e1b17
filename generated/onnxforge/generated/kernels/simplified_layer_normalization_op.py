# Generated from specs/microsoft/SimplifiedLayerNormalization.yaml. Do not edit.
"""The torch kernel of SimplifiedLayerNormalization."""

from typing import Any

from onnxforge.core.types import DType
from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._simplified_layer_normalization_op import simplified_layer_norm
from ..operators.simplified_layer_normalization_op import SimplifiedLayerNormalizationRules


def SimplifiedLayerNormalization(
    X: Any,
    scale: Any,
    *,
    axis: int | None = None,
    epsilon: float | None = None,
    stash_type: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            SimplifiedLayerNormalizationRules,
            {"X": X, "scale": scale, "axis": axis, "epsilon": epsilon, "stash_type": stash_type},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[SimplifiedLayerNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        simplified_layer_norm(
            live(node.X),
            live(node.scale),
            live(node.axis),
            live(node.epsilon),
            live(DType.DOUBLE if node.stash_type == 11 else DType.FLOAT),
        )
    )
