# Generated from specs/window/CausalConvWithState.yaml. Do not edit.
"""The NumPy reference of CausalConvWithState."""

from typing import Any

from ..library.reference._causal_conv_with_state_op import convolve_causally


def CausalConvWithState(
    *,
    input: Any,
    weight: Any,
    bias: Any,
    past_state: Any,
    activation: Any,
    dilation: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return convolve_causally(input, weight, bias, past_state, dilation, activation != "none")
