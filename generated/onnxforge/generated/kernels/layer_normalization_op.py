# Generated from specs/normalization/LayerNormalization.yaml. Do not edit.
"""The torch kernel of LayerNormalization."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.normalization import layer_norm
from ..library.rules.shapes import dtype_of
from ..operators.layer_normalization_op import LayerNormalizationRules


def LayerNormalization(
    X: Any,
    Scale: Any,
    B: Any | None = None,
    *,
    axis: int | None = None,
    epsilon: float | None = None,
    stash_type: int | None = None,
    opset: int = 17,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LayerNormalizationRules,
            {
                "X": X,
                "Scale": Scale,
                "B": B,
                "axis": axis,
                "epsilon": epsilon,
                "stash_type": stash_type,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[LayerNormalizationRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        layer_norm(
            live(node.X),
            live(node.Scale),
            live(node.B),
            live(node.axis),
            live(node.epsilon),
            stash=live(dtype_of(node.stash_type)),
        )
    )
