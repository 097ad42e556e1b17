# Generated from specs/qlinear/DynamicQuantizeLSTM.yaml. Do not edit.
"""The torch kernel of DynamicQuantizeLSTM."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.quantized_lstm import quantized_lstm
from ..library.rules.recurrent import activation_list
from ..operators.microsoft_dynamic_quantize_lstm_op import MicrosoftDynamicQuantizeLSTMRules


def DynamicQuantizeLSTM(
    X: Any,
    W: Any,
    R: Any,
    B: Any | None = None,
    sequence_lens: Any | None = None,
    initial_h: Any | None = None,
    initial_c: Any | None = None,
    P: Any | None = None,
    W_scale: Any | None = None,
    W_zero_point: Any | None = None,
    R_scale: Any | None = None,
    R_zero_point: Any | None = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: str | None = None,
    hidden_size: int | None = None,
    input_forget: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftDynamicQuantizeLSTMRules,
            {
                "X": X,
                "W": W,
                "R": R,
                "B": B,
                "sequence_lens": sequence_lens,
                "initial_h": initial_h,
                "initial_c": initial_c,
                "P": P,
                "W_scale": W_scale,
                "W_zero_point": W_zero_point,
                "R_scale": R_scale,
                "R_zero_point": R_zero_point,
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "input_forget": input_forget,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftDynamicQuantizeLSTMRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        quantized_lstm(
            live(node.X),
            (live(node.W), live(node.W_scale), live(node.W_zero_point)),
            (live(node.R), live(node.R_scale), live(node.R_zero_point)),
            bias=live(node.B),
            lengths=live(node.sequence_lens),
            h=live(node.initial_h),
            c=live(node.initial_c),
            peepholes=live(node.P),
            direction=live(node.direction),
            clip=live(node.clip),
            input_forget=live(bool(node.input_forget)),
            activations=live(
                activation_list(node.activations, node.activation_alpha, node.activation_beta)
            ),
        )
    )
