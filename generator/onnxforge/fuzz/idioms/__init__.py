"""What exporters write and rewrites recognise, and near misses that rewrites must leave alone.

Any intermediate value may also become an output of the graph, or the input of a later node.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from onnxforge.fuzz.idioms import (
    activations,
    attention,
    choices,
    indexing,
    layers,
    layouts,
    masks,
    norms,
    sizes,
    tensorflow,
)
from onnxforge.rules.drawing import Draw


@dataclass(frozen=True)
class Idiom:
    name: str
    since: int
    draw: Callable[[Draw], object]


IDIOMS = (
    Idiom("repeated_blocks", 14, layers.repeated_blocks),
    Idiom("gelu", 9, activations.gelu),
    Idiom("swish", 12, activations.swish),
    Idiom("norm", 7, norms.norm),
    Idiom("channel_norm", 17, norms.channel_norm),
    Idiom("group_norm", 11, norms.group_norm),
    Idiom("log_softmax", 11, norms.softmax),
    Idiom("pooling", 13, norms.pooling),
    Idiom("attention", 16, attention.attention),
    Idiom("rotary", 13, attention.rotary),
    Idiom("causal_mask", 16, masks.causal_mask),
    Idiom("broadcasting", 13, masks.broadcasting),
    Idiom("subscript", 13, indexing.subscript),
    Idiom("assignment", 13, indexing.assignment),
    Idiom("boolean_index", 13, indexing.boolean_index),
    Idiom("computed_index", 13, indexing.computed_index),
    Idiom("layers", 11, layers.layers),
    Idiom("convolution_block", 9, layers.convolution_block),
    Idiom("layouts", 7, layouts.layouts),
    Idiom("reshapes", 13, layouts.reshapes),
    Idiom("parts", 13, layouts.parts),
    Idiom("windows", 9, layouts.windows),
    Idiom("pixel_shuffle", 9, layouts.pixel_shuffle),
    Idiom("shape_arithmetic", 12, sizes.shape_arithmetic),
    Idiom("quotients", 9, sizes.quotients),
    Idiom("quantized", 11, layers.quantized),
    Idiom("qdq_layer", 13, layers.qdq_layer),
    Idiom("qdq_convolution", 13, layers.qdq_convolution),
    Idiom("views", 13, layouts.views),
    Idiom("merged_heads", 14, attention.merged_heads),
    Idiom("restated_shape", 14, attention.restated_shape),
    Idiom("pooled_token", 13, indexing.pooled_token),
    Idiom("buckets", 13, indexing.buckets),
    Idiom("sequence_as_image", 11, tensorflow.sequence_as_image),
    Idiom("dense_by_head", 14, tensorflow.dense_by_head),
    Idiom("moments_norm", 12, tensorflow.moments_norm),
    Idiom("weighted_choice", 12, choices.weighted_choice),
    Idiom("mask_and_back", 9, choices.mask_and_back),
    Idiom("negations", 9, choices.negations),
    Idiom("tested_squeeze", 11, choices.tested_squeeze),
    Idiom("zero_state", 9, choices.zero_state),
)
