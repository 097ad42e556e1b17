# Generated from specs/microsoft/MicrosoftCausalConvWithState.yaml. Do not edit.
from ..library.reference.fusions import convolve_causally


def CausalConvWithState(input, weight, bias, past_state, activation, channels_last, dilation, **_):
    let_order = lambda: (0, 2, 1) if channels_last else (0, 1, 2)
    return tuple(
        (
            result.transpose(let_order())
            for result in convolve_causally(
                input.transpose(let_order()), weight, bias,
                None if past_state is None else past_state.transpose(let_order()), dilation,
                activation != "none",
            )
        )
    )
