"""From the forms that a search gives its cache, to keys and values that grow."""

from __future__ import annotations

import re
from typing import Any

import onnx
from onnx import helper

from onnxforge.assembling.searches.graphs import InnerGraph, attributes_of, declared_like, sizes_of

_LENGTH = "past_sequence_length"
_OF_THE_BUFFER = ("past_present_share_buffer", "output_qk")
_OF_PLAIN_ATTENTION = {"num_heads", "unidirectional", "mask_filter_value", "scale"}
_STACKED = re.compile(r"past_\d+")
_PARTS = ("key", "value")
_END = 2**63 - 1


def use_growing_cache(decoder: InnerGraph) -> None:
    """Attention over a buffer of fixed size becomes the plain operator that it was made from."""
    if not decoder.take_input(_LENGTH):
        return
    for node in [node for node in decoder.nodes if node.domain == "com.microsoft"]:
        inputs, attributes = [*node.input, *[""] * 11], attributes_of(node)
        match node.op_type:
            case "Attention":
                _replace(node, "Attention", inputs[:6], attributes)
            case "DecoderMaskedSelfAttention":
                _replace(node, "Attention", inputs[:6], {**attributes, "unidirectional": 1})
            case "MultiHeadAttention":
                _replace(node, "MultiHeadAttention", inputs[:8], attributes)
            case "DecoderMaskedMultiHeadAttention":
                operands = inputs[:3] if inputs[1] else _unpacked(decoder, inputs[0])
                ordered = [*operands, inputs[10], *inputs[3:7]]
                _replace(node, "MultiHeadAttention", ordered, attributes)
    past = next((value for value in decoder.inputs if value.name.startswith("past")), None)
    length = decoder.size(past.name if past else "", -2)
    decoder.add("Cast", length, to=onnx.TensorProto.INT32, output=_LENGTH)


def unstack_cache(decoder: InnerGraph) -> None:
    """GPT-2 stacks a layer's keys and values, but a cache has the batch first."""
    for past in [value for value in decoder.inputs if _STACKED.fullmatch(value.name)]:
        number = past.name.removeprefix("past_")
        present = f"present_{number}"
        pasts = [f"past_key_values.{number}.{part}" for part in _PARTS]
        presents = [f"present.{number}.{part}" for part in _PARTS]
        decoder.take_input(past.name)
        decoder.inputs += [declared_like(past, name, sizes_of(past)[1:]) for name in pasts]
        decoder.outputs = [value for value in decoder.outputs if value.name != present]
        decoder.outputs += [declared_like(past, name) for name in presents]
        decoder.add("Concat", *map(decoder.with_first_axis, pasts), axis=0, output=past.name)
        node = decoder.maker(present)
        if node and _is_plain_attention(node, past.name):
            _attend_unstacked(decoder, node, pasts, presents)
            continue
        for index, (before, after) in enumerate(zip(pasts, presents, strict=True)):
            whole = decoder.add("Gather", present, index)
            added = decoder.cut(whole, 2, decoder.size(before, 2), [_END])
            decoder.add("Concat", before, added, axis=2, output=after)


def _is_plain_attention(node: onnx.NodeProto, past: str) -> bool:
    is_attention = (node.domain, node.op_type) == ("com.microsoft", "Attention")
    is_plain = attributes_of(node).keys() <= _OF_PLAIN_ATTENTION
    return is_attention and is_plain and node.input[4:5] == [past]


def _attend_unstacked(
    decoder: InnerGraph, node: onnx.NodeProto, pasts: list[str], presents: list[str]
) -> None:
    x, weight, bias, mask, _, score_bias, *_ = [*node.input, ""]
    x = decoder.add("MatMul", x, weight)
    operands = _unpacked(decoder, decoder.add("Add", x, bias) if bias else x)
    node.output[1:] = presents
    _replace(
        node, "MultiHeadAttention", [*operands, "", mask, score_bias, *pasts], attributes_of(node)
    )


def _replace(
    node: onnx.NodeProto, op_type: str, inputs: list[str], attributes: dict[str, Any]
) -> None:
    kept = {name: value for name, value in attributes.items() if name not in _OF_THE_BUFFER}
    outputs = node.output[:3]  # A fourth holds the scores.
    node.CopyFrom(helper.make_node(op_type, inputs, outputs, node.name, None, node.domain, **kept))


def _unpacked(decoder: InnerGraph, packed: str) -> list[str]:
    parts = [f"{packed}_{part}" for part in ("query", "key", "value")]
    count: dict[str, Any] = {"num_outputs": 3} if decoder.opset >= 18 else {}
    decoder.nodes.append(helper.make_node("Split", [packed], parts, axis=2, **count))
    return parts
