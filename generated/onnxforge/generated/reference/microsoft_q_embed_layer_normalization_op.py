# Generated from specs/qlinear/QEmbedLayerNormalization.yaml. Do not edit.
import numpy as np
from ..library.reference._microsoft_q_embed_layer_normalization_op import as_floats
from ..library.reference.fusions import normalized_last_axis


def QEmbedLayerNormalization(
    input_ids, segment_ids, word_embedding_quant, position_embedding_quant, segment_embedding,
    gamma_quant, beta_quant, mask, word_embedding_scale, position_embedding_scale,
    segment_embedding_scale, gamma_scale, beta_scale, word_embedding_zero_point,
    position_embedding_zero_point, segment_embedding_zero_point, gamma_zero_point, beta_zero_point,
    epsilon, **_,
):
    return (
        normalized_last_axis(
            as_floats(*(word_embedding_quant, word_embedding_scale, word_embedding_zero_point))[
                input_ids
            ]
            + as_floats(
                *(position_embedding_quant, position_embedding_scale, position_embedding_zero_point)
            )[np.arange(input_ids.shape[1])]
            + (
                0
                if segment_ids is None
                else as_floats(
                    *(segment_embedding, segment_embedding_scale, segment_embedding_zero_point)
                )[segment_ids]
            ),
            as_floats(*(gamma_quant, gamma_scale, gamma_zero_point)),
            as_floats(*(beta_quant, beta_scale, beta_zero_point)), epsilon, centered=True,
        )[0],
        np.zeros(len(input_ids)) if mask is None else np.sum(mask == 1, 1),
    )
