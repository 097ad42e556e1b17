# Generated from specs/microsoft/EmbedLayerNormalization.yaml. Do not edit.
import numpy as np
from ..library.reference.fusions import normalized_last_axis


def EmbedLayerNormalization(
    input_ids, segment_ids, word_embedding, position_embedding, segment_embedding, gamma, beta,
    mask, position_ids, epsilon, **_,
):
    let_total = lambda: (
        word_embedding[input_ids]
        + position_embedding[
            np.arange(input_ids.shape[1]) if position_ids is None else position_ids
        ]
        + (0 if segment_ids is None else segment_embedding[segment_ids])
    )
    return (
        normalized_last_axis(let_total(), gamma, beta, epsilon, centered=True)[0],
        np.zeros(len(input_ids)) if mask is None else np.sum(mask == 1, 1), let_total(),
    )
