"""Files whose one node is a search of onnxruntime's, which holds the model's graphs."""

import numpy as np
import onnx
import pytest
import torch
from onnx import helper

import onnxforge
from harness import floats, run_onnxruntime
from onnxforge import Builder
from onnxforge.emit.importing import import_folder

MICROSOFT = {"_domain": "com.microsoft"}
VOCABULARY, WIDTH, HEADS, DEPTH, LAYERS, LENGTH = 24, 8, 2, 4, 2, 12
PROMPT = np.int32([[3, 9, 4, 7], [5, 2, 11, 6]])


def table(rows, columns=WIDTH, seed=0):
    return floats(rows, columns, seed=seed)


def graph_of(op, outputs):
    """`outputs` gives each value's shape."""
    declared = (op.declare(value, "float", shape) for value, shape in outputs)
    return op.finish(*declared, check=False).graph


def gpt(*, is_fused):
    op = Builder(17)
    ids, positions, mask = (
        op.input(name, "int32", ["batch", size])
        for name, size in [("input_ids", "new"), ("position_ids", "new"), ("attention_mask", "all")]
    )
    x = op.Add(op.Gather(table(VOCABULARY), ids), op.Gather(table(LENGTH, seed=1), positions))
    presents = []
    for n in range(LAYERS):
        past = op.input(f"past_{n}", "float", [2, "batch", HEADS, "past", DEPTH])
        weights = table(WIDTH, 3 * WIDTH, seed=n) / 2, floats(3 * WIDTH, seed=n)
        y, present = op.op(
            "Attention", x, *weights, mask, past, num_heads=HEADS, unidirectional=1,
            _outputs=[f"attended_{n}", f"present_{n}" if is_fused else f"both_{n}"], **MICROSOFT,
        )  # fmt: skip
        present = present if is_fused else op.Identity(present, _outputs=[f"present_{n}"])
        presents.append((present, [2, "batch", HEADS, "all", DEPTH]))
        x = op.Add(x, y)
    logits = op.MatMul(x, table(WIDTH, VOCABULARY, seed=5), _outputs=["logits"])
    return graph_of(op, [(logits, ["batch", "new", VOCABULARY]), *presents])


def encoder():
    op = Builder(17)
    ids = op.input("encoder_input_ids", "int32", ["batch", "source"])
    op.input("encoder_attention_mask", "int32", ["batch", "source"])
    x, outputs = op.Gather(table(VOCABULARY), ids), []
    for n in range(LAYERS):
        for seed, part in enumerate(("key", "value")):
            y = op.Reshape(
                op.MatMul(x, table(WIDTH, seed=2 * n + seed)), np.array([0, 0, HEADS, DEPTH])
            )
            y = op.Transpose(y, perm=[0, 2, 1, 3], _outputs=[f"present_{part}_cross_{n}"])
            outputs.append((y, ["batch", HEADS, "source", DEPTH]))
    return graph_of(op, outputs)


def decoder(*, is_buffered=False, tokens=1):
    op = Builder(17)
    x = op.Gather(table(VOCABULARY, seed=7), op.input("input_ids", "int32", ["batch", tokens]))
    mask = op.input("encoder_attention_mask", "int32", ["batch", "source"])
    own, cross = (
        [
            [
                op.input(f"past_{part}_{kind}_{n}", "float", ["batch", HEADS, kind, DEPTH])
                for part in ("key", "value")
            ]
            for n in range(LAYERS)
        ]
        for kind in ("self", "cross")
    )
    length = op.input("past_sequence_length", "int32", [1]) if is_buffered else None
    options, presents = {"num_heads": HEADS, **MICROSOFT}, []
    for n in range(LAYERS):
        packed = op.MatMul(x, table(WIDTH, 3 * WIDTH, seed=n) / 2)
        names = [f"attended_{n}", f"present_key_self_{n}", f"present_value_self_{n}"]
        if is_buffered:
            y, *kept = op.DecoderMaskedMultiHeadAttention(
                packed, *[None] * 4, *own[n], length, past_present_share_buffer=1, _outputs=names,
                **options,
            )  # fmt: skip
        else:
            parts = op.Split(packed, axis=2, _outputs=3)
            y, *kept = op.MultiHeadAttention(
                *parts, *[None] * 3, *own[n], _outputs=names, **options
            )
        x = op.Add(op.Add(x, y), op.MultiHeadAttention(x, *cross[n], None, mask, **options))
        presents += [(each, ["batch", HEADS, "all", DEPTH]) for each in kept]
    logits = op.MatMul(x, table(WIDTH, VOCABULARY, seed=5), _outputs=["logits"])
    return graph_of(op, [(logits, ["batch", 1, VOCABULARY]), *presents])


def search(op_type, beams=1, **attributes):
    """The decoder's initializers move to the main graph, as in onnxruntime's files."""
    numbers = {"length": np.int32([LENGTH]), "least": np.int32([1])}
    if op_type == "BeamSearch":
        numbers |= {"beams": np.int32([beams]), "kept": np.int32([1]), "penalty": np.float32([1])}
    shared = [onnx.numpy_helper.from_array(n, name) for name, n in numbers.items()]
    inner = attributes["decoder"]
    for node in inner.node:
        names = {tensor.name for tensor in inner.initializer}
        node.input[:] = [f"s_d_{name}" if name in names else name for name in node.input]
    for tensor in inner.initializer:
        shared.append(
            onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor), f"s_d_{tensor.name}")
        )
    del inner.initializer[:]
    node = helper.make_node(
        op_type, ["input_ids", *numbers], ["sequences"], domain="com.microsoft",
        eos_token_id=1, pad_token_id=0, model_type=int("encoder" in attributes), **attributes,
    )  # fmt: skip
    ids, sequences = (
        helper.make_tensor_value_info(name, onnx.TensorProto.INT32, shape)
        for name, shape in [("input_ids", ["batch", "prompt"]), ("sequences", None)]
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph([node], "search", [ids], [sequences], shared)
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def translator(beams=1, **options):
    graphs = {"encoder": encoder(), "decoder": decoder(**options)}
    return search("BeamSearch", beams, decoder_start_token_id=2, **graphs)


def searched(model):
    return run_onnxruntime(model, PROMPT)[0].reshape(len(PROMPT), LENGTH).tolist()


def without_stops(ids):
    """onnxruntime's beam search pads from the stop token on."""
    return ids.masked_fill(ids == 1, 0).tolist()


@pytest.mark.parametrize("is_fused", [True, False])
def test_a_greedy_search_becomes_generate(tmp_path, is_fused):
    model = search("GreedySearch", decoder=gpt(is_fused=is_fused))
    package = import_folder(onnxforge.convert(model, tmp_path / "out"))
    ids = package.generate(package.load(), torch.from_numpy(PROMPT), max_new_tokens=LENGTH - 4)
    assert ids.tolist() == searched(model)


@pytest.mark.parametrize("is_buffered", [False, True])
def test_a_beam_search_becomes_an_encoder_and_a_decoder(tmp_path, is_buffered):
    package = import_folder(
        onnxforge.convert(translator(is_buffered=is_buffered), tmp_path / "out")
    )
    model, source = package.load(), torch.from_numpy(PROMPT)
    ids = package.generate(model, source, max_new_tokens=LENGTH - 1)
    assert without_stops(ids) == searched(translator())
    assert torch.equal(model(source, ids[:, :4]).argmax(-1), ids[:, 1:5])
    beams = package.for_transformers(model).generate(source, num_beams=3, max_length=LENGTH)
    assert without_stops(beams) == searched(translator(beams=3)) != without_stops(ids)


def test_a_decoder_that_reads_all_tokens_beside_its_cache_is_refused(tmp_path):
    with pytest.raises(onnxforge.OnnxForgeError, match="must take one token at a time"):
        onnxforge.convert(translator(tokens="all"), tmp_path / "out")
    with pytest.raises(onnxforge.OnnxForgeError, match="Only `convert` takes a search"):
        onnxforge.load(translator())
