"""Decoders whose layers keep different things: all keys, a window of them, or a state."""

import json

import numpy as np
import pytest
import torch

import onnxforge
from decoders import WORDS, write_whole_model
from harness import floats, run_onnxruntime
from onnxforge.emit.importing import import_folder
from tuned import plans, tuned

WINDOW, DEPTH = 3, 16
STATED = {"head_size": DEPTH}


def hybrid(kept_inputs=1):
    """Layers that keep their last input (if asked for), a window, and everything."""
    op = onnxforge.Builder(21)
    ids = op.input("input_ids", "int64", ["batch", "length"])
    mask = op.input("attention_mask", "int64", ["batch", "total"])
    last = op.Cast(op.Sub(op.ReduceSum(mask, np.array([1]), keepdims=0), np.array([1])), to=6)
    total = op.Cast(op.Gather(op.Shape(mask), np.array(1)), to=6)
    x = op.Gather(floats(len(WORDS), DEPTH), ids)
    presents = []
    if kept_inputs:
        both = op.Concat(op.input("past.0.conv", "float", ["batch", kept_inputs, DEPTH]), x, axis=1)
        x = op.Add(x, op.Slice(both, *np.array([[0], [-1], [1]])))
        presents = [op.Slice(both, *np.array([[-1], [2**31], [1]]), _outputs=["present.0.conv"])]
    layers = [{"local_window_size": WINDOW, "sliding_window_cache": 1}, {}]
    for n, options in enumerate(layers, len(presents)):
        parts = [f"{n}.key", f"{n}.value"]
        shape = ["batch", 1, f"past_{n}", "depth"]
        pasts = [op.input(f"past_key_values.{part}", "float", shape) for part in parts]
        y, *kept = op.GroupQueryAttention(
            op.MatMul(x, floats(DEPTH, 3 * DEPTH, seed=n) / 3), None, None, *pasts, last, total,
            num_heads=1, kv_num_heads=1, _domain="com.microsoft", **options,
            _outputs=[f"attended_{n}", *(f"present.{part}" for part in parts)],
        )  # fmt: skip
        x, presents = op.Add(x, y), presents + kept
    logits = op.MatMul(x, floats(DEPTH, len(WORDS), seed=5), _outputs=["logits"])
    return op.finish(*(op.declare(y, "float", None) for y in (*presents, logits)), check=False)


def by_onnxruntime(prompt, count, kept_inputs=1):
    shapes = [
        *[(1, 1, DEPTH)] * kept_inputs,
        *[(1, 1, WINDOW + 2, DEPTH)] * 2,
        *[(1, 1, 0, DEPTH)] * 2,
    ]
    file, pasts = hybrid(kept_inputs), [np.zeros(shape, np.float32) for shape in shapes]
    ids = new = list(prompt)
    for _ in range(count):
        mask = np.ones((1, len(ids)), np.int64)
        *pasts, logits = run_onnxruntime(file, np.array([new]), mask, *pasts)
        new = [int(logits[0, -1].argmax())]
        ids = ids + new
    return ids[-count:]


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    source = write_whole_model(tmp_path_factory.mktemp("hybrid"), model=hybrid())
    (source / "genai_config.json").write_text(json.dumps({"model": {"decoder": STATED}}))
    return import_folder(onnxforge.convert(source, source / "out"))


def test_greedy_tokens_are_onnxruntimes_also_beside_padding(package):
    ids = torch.tensor([[3, 9, 4, 7, 8], [0, 0, 0, 5, 6]])
    expected = [by_onnxruntime(row[row != 0].tolist(), 8) for row in ids]
    for model in (package.load(), package.load().double()):
        result = package.generate(model, ids, attention_mask=ids != 0, max_new_tokens=8)
        assert result[:, 5:].tolist() == expected


def test_beams_take_their_tensors_along(package):
    adapter, prompt = package.for_transformers(package.load()), torch.tensor([[3, 9]])
    options = {"num_beams": 3, "num_return_sequences": 3, "max_new_tokens": 8}
    cached, plain = (adapter.generate(prompt, use_cache=flag, **options) for flag in (True, False))
    assert torch.equal(cached, plain)


def test_windows_and_whole_layers_share_one_cache(tmp_path):
    source = write_whole_model(tmp_path / "source", model=hybrid(kept_inputs=0))
    package = import_folder(onnxforge.convert(source, tmp_path / "out"))
    prompt, model = torch.tensor([[3, 9, 4, 7, 8]]), package.load()
    expected = by_onnxruntime(prompt[0].tolist(), 9, kept_inputs=0)
    optimized = tuned(model, checked=True)
    for each in (model, optimized):
        assert package.generate(each, prompt, max_new_tokens=9)[0, 5:].tolist() == expected
    assert max(plan.runs for plan in plans(optimized)) > 3
    cache = model.new_cache()
    model.decode(prompt, torch.ones_like(prompt), cache)
    assert [layer.key.shape[2] for layer in cache] == [WINDOW, 5]
    with pytest.raises(ValueError, match="does not count its tokens"):
        _ = cache.length
    with pytest.raises(ValueError, match="cannot hold a window of 3"):
        model.decode(prompt[:, :1], torch.ones_like(prompt), model.new_cache())


def test_a_decoder_with_a_window_passes_the_check_of_export(command, tmp_path):
    model = hybrid(kept_inputs=0)
    for past in model.graph.input[2:]:
        past.type.tensor_type.shape.dim[3].dim_value = DEPTH
    write_whole_model(tmp_path / "source", model=model)
    onnxforge.convert("source", "out")
    status, text = command("export out -o out.onnx --into source/model.onnx")
    assert status == 0 and "logits matches only" not in text, text


def test_convert_says_why_a_folder_cannot_generate(command, tmp_path):
    model = hybrid()
    model.graph.input[2].type.tensor_type.shape.dim[0].dim_param = "not_the_batch"
    write_whole_model(tmp_path / "source", model=model)
    status, text = command("convert source -o out")
    assert status == 0 and "no `generate`, since nothing says what to pass as past.0.conv" in text
    assert not (tmp_path / "out/generation.py").exists()
