"""The graphs of a search, with the inputs and outputs that optimum's exporter would give them."""

from __future__ import annotations

import logging
import re
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from onnxforge.assembling.searches.caches import unstack_cache, use_growing_cache
from onnxforge.assembling.searches.graphs import InnerGraph, attributes_of, declared_like, sizes_of
from onnxforge.core.errors import ModelError, UnsupportedError
from onnxforge.core.kinds import SEARCHES
from onnxforge.frontend.repository import WholeModel
from onnxforge.frontend.source import ModelFile

_TOKENS = ("eos_token_id", "pad_token_id", "decoder_start_token_id")
_CACHED = re.compile(r"(past|present)_(key|value)_(self|cross)_(\d+)")


def find_search(file: ModelFile) -> onnx.NodeProto | None:
    found = [node for node in file.proto.graph.node if (node.domain, node.op_type) in SEARCHES]
    return found[0] if len(found) == 1 else None


def search_parts(
    search: onnx.NodeProto, file: ModelFile, whole: WholeModel | None
) -> tuple[WholeModel, dict[str, ModelFile]]:
    """The whole model, with the settings that the search states, and its parts by their roles."""
    attributes = attributes_of(search)
    graphs = {name: g for name, g in attributes.items() if isinstance(g, onnx.GraphProto)}
    if "decoder" not in graphs:
        raise ModelError(f"{search.op_type} has no graph 'decoder'")
    parts = {"decoder": _decoder(InnerGraph(graphs["decoder"], file), attributes)}
    if "encoder" in graphs:
        _check_takes_one_token(parts["decoder"], search)
        parts = {"encoder": _encoder(InnerGraph(graphs["encoder"], file), attributes), **parts}
    logging.getLogger("onnxforge").info(
        f"the folder has the graphs inside {search.op_type}, and `generate` in place of the search "
        "and of any nodes around it; `for_transformers` searches with beams"
    )
    address = str(file.path or "the model")
    stated = {key: attributes[key] for key in _TOKENS if key in attributes}
    whole = whole or WholeModel(address, address, None, {})
    whole = replace(whole, encoder=whole.decoder if "encoder" in parts else None, stated=stated)
    return whole, {role: part.as_file() for role, part in parts.items()}


def _decoder(decoder: InnerGraph, attributes: dict[str, Any]) -> InnerGraph:
    use_growing_cache(decoder)
    decoder.outputs = [v for v in decoder.outputs if v.name.startswith(("logits", "present"))]
    if (vocabulary := attributes.get("vocab_size", -1)) > 0:  # The logits may be padded.
        decoder.rename({"logits": "padded_logits"})
        decoder.cut("padded_logits", -1, [0], [vocabulary], output="logits")
        decoder.outputs[:1] = [declared_like(value, "logits") for value in decoder.outputs[:1]]
    unstack_cache(decoder)
    for value in decoder.inputs:
        if "_cross_" in value.name and len(sizes_of(value)) == 4:  # A cache starts empty.
            value.type.tensor_type.shape.dim[2].dim_param = "encoder_length"
    _use_optimums_names(decoder)
    decoder.prune()
    return decoder


def _check_takes_one_token(decoder: InnerGraph, search: onnx.NodeProto) -> None:
    """Otherwise onnxruntime gives it all tokens again beside its cache, which `generate` cannot."""
    inputs = {value.name: sizes_of(value) for value in decoder.inputs}
    if inputs.get("input_ids", [])[1:] != [1] or "encoder_hidden_states" in inputs:
        raise UnsupportedError(
            f"the decoder of {search.op_type} must take one token at a time, and the encoder's "
            "keys and values only; convert the encoder and the decoder that the file was made from"
        )


def _encoder(encoder: InnerGraph, attributes: dict[str, Any]) -> InnerGraph:
    """It gives only the keys and values that the decoder attends to. The rest is a first step."""
    encoder.outputs = [value for value in encoder.outputs if "_cross_" in value.name]
    for value in encoder.outputs:
        _spare_attention(encoder, value.name)
    if encoder.take_input("decoder_input_ids") and encoder.inputs:
        start = np.array([attributes.get("decoder_start_token_id", 0)], np.int32)
        shape = encoder.add("Concat", encoder.size(encoder.inputs[0].name, 0), [1], axis=0)
        fill = numpy_helper.from_array(start)
        encoder.add("ConstantOfShape", shape, value=fill, output="decoder_input_ids")
    takes_ids = any(
        v.type.tensor_type.elem_type == onnx.TensorProto.INT32 for v in encoder.inputs[:1]
    )
    source = "input_ids" if takes_ids else "input_features"
    encoder.rename({"encoder_input_ids": source, "encoder_attention_mask": "attention_mask"})
    _use_optimums_names(encoder)
    encoder.prune()
    return encoder


def _spare_attention(encoder: InnerGraph, name: str) -> None:
    """Keys that come out of a MultiHeadAttention need none of the layers that make its query."""
    node = encoder.maker(name)
    if node is None or node.op_type != "MultiHeadAttention" or any(node.input[6:]):
        return
    index = list(node.output).index(name)
    maker = encoder.maker(node.input[index]) if index in (1, 2) and len(node.input) > 2 else None
    bias = encoder.tensors.get(node.input[3]) if len(node.input) > 3 else None
    weight = encoder.tensors.get(maker.input[-1]) if maker and maker.op_type == "MatMul" else None
    if weight is None or len(weight.dims) != 2 or (bias is None and any(node.input[3:4])):
        return
    x, width = node.input[index], weight.dims[1]
    if bias is not None:
        start = width if index == 1 else bias.dims[0] - width
        x = encoder.add("Add", x, encoder.cut(node.input[3], 0, [start], [start + width]))
    heads = attributes_of(node).get("num_heads") or 1
    x = encoder.add("Reshape", x, [0, 0, heads, width // heads])
    node.output[index] = f"unused_{name}"
    encoder.add("Transpose", x, perm=[0, 2, 1, 3], output=name)


def _use_optimums_names(graph: InnerGraph) -> None:
    names = {}
    for value in (*graph.inputs, *graph.outputs):
        if match := _CACHED.fullmatch(value.name):
            time, part, kind, number = match.groups()
            side = "decoder" if kind == "self" else "encoder"
            first = "past_key_values" if time == "past" else time
            names[value.name] = f"{first}.{number}.{side}.{part}"
    graph.rename(names)
