# Generated from specs/window/CausalConvWithState.yaml. Do not edit.
"""The torch kernel of CausalConvWithState."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._causal_conv_with_state_op import causal_conv
from ..operators.causal_conv_with_state_op import CausalConvWithStateRules


def CausalConvWithState(
    input: Any,
    weight: Any,
    bias: Any | None = None,
    past_state: Any | None = None,
    *,
    activation: str | None = None,
    dilation: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            CausalConvWithStateRules,
            {
                "input": input,
                "weight": weight,
                "bias": bias,
                "past_state": past_state,
                "activation": activation,
                "dilation": dilation,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[CausalConvWithStateRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        causal_conv(
            live(node.input),
            live(node.weight),
            bias=live(node.bias),
            state=live(node.past_state),
            dilation=live(node.dilation),
            silu=live(node.activation != "none"),
        )
    )
