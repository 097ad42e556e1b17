# Generated from specs/signal/MelWeightMatrix.yaml. Do not edit.
"""The torch kernel of MelWeightMatrix."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.spectral import mel_weights
from ..operators.mel_weight_matrix_op import MelWeightMatrixRules


def MelWeightMatrix(
    num_mel_bins: Any,
    dft_length: Any,
    sample_rate: Any,
    lower_edge_hertz: Any,
    upper_edge_hertz: Any,
    *,
    output_datatype: int | None = None,
    opset: int = 17,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MelWeightMatrixRules,
            {
                "num_mel_bins": num_mel_bins,
                "dft_length": dft_length,
                "sample_rate": sample_rate,
                "lower_edge_hertz": lower_edge_hertz,
                "upper_edge_hertz": upper_edge_hertz,
                "output_datatype": output_datatype,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MelWeightMatrixRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        mel_weights(
            live(node.num_mel_bins),
            live(node.dft_length),
            live(node.sample_rate),
            live(node.lower_edge_hertz),
            live(node.upper_edge_hertz),
        )
        .to(live(node.find_output("output").dtype))
        .to(call.device)
    )
