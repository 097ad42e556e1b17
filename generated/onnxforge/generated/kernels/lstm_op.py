# Generated from specs/recurrent/LSTM.yaml. Do not edit.
"""The torch kernel of LSTM."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.recurrent import lstm
from ..library.rules.recurrent import activation_list
from ..operators.lstm_op import LSTMRules


def LSTM(
    X: Any,
    W: Any,
    R: Any,
    B: Any | None = None,
    sequence_lens: Any | None = None,
    initial_h: Any | None = None,
    initial_c: Any | None = None,
    P: Any | None = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: str | None = None,
    hidden_size: int | None = None,
    input_forget: int | None = None,
    layout: int | None = None,
    output_sequence: int | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            LSTMRules,
            {
                "X": X,
                "W": W,
                "R": R,
                "B": B,
                "sequence_lens": sequence_lens,
                "initial_h": initial_h,
                "initial_c": initial_c,
                "P": P,
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "input_forget": input_forget,
                "layout": layout,
                "output_sequence": output_sequence,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[LSTMRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        lstm(
            live(node.X),
            live(node.W),
            live(node.R),
            bias=live(node.B),
            lengths=live(node.sequence_lens),
            h=live(node.initial_h),
            c=live(node.initial_c),
            peepholes=live(node.P),
            direction=live(node.direction),
            batch_first=live(bool(node.layout)),
            clip=live(node.clip),
            input_forget=live(bool(node.input_forget)),
            activations=live(
                activation_list(node.activations, node.activation_alpha, node.activation_beta)
            ),
        )
    )
