# Generated from specs/window/LpPool.yaml. Do not edit.
"""The torch kernel of LpPool."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.pooling import lp_pool
from ..operators.lp_pool_op import LpPoolRules


def LpPool(
    X: Any,
    *,
    auto_pad: str | None = None,
    ceil_mode: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int] | None = None,
    p: float | int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LpPoolRules,
            {
                "X": X,
                "auto_pad": auto_pad,
                "ceil_mode": ceil_mode,
                "dilations": dilations,
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[LpPoolRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        lp_pool(
            live(node.X),
            live(node.p),
            live(node.kernel_shape),
            **live(
                dict(
                    strides=node.strides,
                    pads=node.pads,
                    dilations=node.dilations,
                    auto_pad=node.auto_pad,
                    ceil_mode=bool(node.ceil_mode),
                )
            ),
        )
    )
