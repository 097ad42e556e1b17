# Generated from specs/recurrent/RNN.yaml. Do not edit.
"""The torch kernel of RNN."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.recurrent import rnn
from ..library.rules.recurrent import activation_list
from ..operators.rnn_op import RNNRules


def RNN(
    X: Any,
    W: Any,
    R: Any,
    B: Any | None = None,
    sequence_lens: Any | None = None,
    initial_h: Any | None = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: str | None = None,
    hidden_size: int | None = None,
    layout: int | None = None,
    output_sequence: int | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RNNRules,
            {
                "X": X,
                "W": W,
                "R": R,
                "B": B,
                "sequence_lens": sequence_lens,
                "initial_h": initial_h,
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "layout": layout,
                "output_sequence": output_sequence,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RNNRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        rnn(
            live(node.X),
            live(node.W),
            live(node.R),
            bias=live(node.B),
            lengths=live(node.sequence_lens),
            h=live(node.initial_h),
            direction=live(node.direction),
            batch_first=live(bool(node.layout)),
            clip=live(node.clip),
            activations=live(
                activation_list(
                    node.activations[: 2 if node.direction == "bidirectional" else 1],
                    node.activation_alpha,
                    node.activation_beta,
                )
            ),
        )
    )
