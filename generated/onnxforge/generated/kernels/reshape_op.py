# Generated from specs/shape/Reshape.yaml. Do not edit.
"""The torch kernel of Reshape."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.layout import reshape
from ..library.rules.layout import reshape_target
from ..operators.reshape_op import ReshapeRules


def Reshape(
    data: Any,
    shape: Any | None = None,
    *,
    allowzero: int | None = None,
    consumed_inputs: Sequence[int] | None = None,
    opset: int = 25,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            ReshapeRules,
            {
                "data": data,
                "shape": shape,
                "allowzero": allowzero,
                "consumed_inputs": consumed_inputs,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[ReshapeRules]) -> Any:
    node = call.rules
    live = call.live
    if len(node.shape) > 0:
        return call.finish(
            live(node.data).reshape(*live(reshape_target(node.data, node.shape, node.allowzero)))
        )
    if node.allowzero:
        return call.finish(live(node.data).reshape(live(node.shape)))
    return call.finish(reshape(live(node.data), live(node.shape)))
