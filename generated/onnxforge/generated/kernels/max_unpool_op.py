# Generated from specs/window/MaxUnpool.yaml. Do not edit.
"""The torch kernel of MaxUnpool."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._max_unpool_op import unpooled_shape
from ..library.kernels.pooling import max_unpool
from ..operators.max_unpool_op import MaxUnpoolRules


def MaxUnpool(
    X: Any,
    I: Any,
    output_shape: Any | None = None,
    *,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MaxUnpoolRules,
            {
                "X": X,
                "I": I,
                "output_shape": output_shape,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MaxUnpoolRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        max_unpool(
            live(node.X),
            live(node.I),
            unpooled_shape(
                live(node.X), live(node.kernel_shape), live(node.strides), live(node.pads)
            )
            if node.output_shape is None
            else live(node.output_shape),
        )
    )
