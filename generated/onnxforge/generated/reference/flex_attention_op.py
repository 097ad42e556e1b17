# Generated from specs/attention/FlexAttention.yaml. Do not edit.
from ..library.reference.attention import modified_attention
from onnxforge.core.types import DType


def FlexAttention(Q, K, V, prob_mod, scale, score_mod, softmax_precision, **_):
    return modified_attention(
        Q, K, V, scale, score_mod, prob_mod,
        DType.from_code(softmax_precision).numpy if softmax_precision else Q.dtype,
    )
