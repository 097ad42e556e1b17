# Generated from specs/indexing/TensorScatter.yaml. Do not edit.
"""The torch kernel of TensorScatter."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.rearranging import write_cache
from ..operators.tensor_scatter_op import TensorScatterRules


def TensorScatter(
    past_cache: Any,
    update: Any,
    write_indices: Any | None = None,
    *,
    axis: int | None = None,
    mode: str | None = None,
    opset: int = 24,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            TensorScatterRules,
            {
                "past_cache": past_cache,
                "update": update,
                "write_indices": write_indices,
                "axis": axis,
                "mode": mode,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[TensorScatterRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        write_cache(
            live(node.past_cache),
            live(node.update),
            live(node.write_indices),
            live(node.axis),
            circular=live(node.mode == "circular"),
        )
    )
