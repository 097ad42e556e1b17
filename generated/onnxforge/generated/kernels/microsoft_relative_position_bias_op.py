# Generated from specs/attention/RelativePositionBias.yaml. Do not edit.
from ..library.kernels._microsoft_relative_position_bias_op import relative_position_bias
from ..operators.microsoft_relative_position_bias_op import MicrosoftRelativePositionBiasRules
from onnxforge.rules.kernel_call import begin
from typing import Any


def RelativePositionBias(
    bias_table: Any, query_length: Any, key_length: Any, *, is_bidirectional: int | None = None,
    max_distance: int | None = None, opset: int = 1, output_count: int | None = None,
) -> Any:
    node, call = begin(MicrosoftRelativePositionBiasRules, locals())
    return call.finish(
        relative_position_bias(
            call(node.bias_table), call(node.query_length), call(node.key_length),
            call(node.max_distance), bidirectional=call(bool(node.is_bidirectional)),
        )
    )
