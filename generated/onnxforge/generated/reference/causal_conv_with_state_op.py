# Generated from specs/window/CausalConvWithState.yaml. Do not edit.
from ..library.reference.fusions import convolve_causally


def CausalConvWithState(input, weight, bias, past_state, activation, dilation, **_):
    return convolve_causally(input, weight, bias, past_state, dilation, activation != "none")
