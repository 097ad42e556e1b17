"""Decoders whose layers keep different tensors, which therefore form no `Cache`."""

import json

import numpy as np
import pytest
import torch

import onnxforge
from decoders import WORDS, write_whole_model
from harness import floats, run_onnxruntime
from onnxforge.emit.importing import import_folder

WINDOW, DEPTH = 3, 16
STATED = {"head_size": DEPTH, "sliding_window": {"window_size": WINDOW, "layers": [1]}}


def hybrid():
    """A layer that keeps its last input, one that keeps a window, and one that keeps all keys."""
    op = onnxforge.Builder(21)
    ids = op.input("input_ids", "int64", ["batch", "length"])
    mask = op.input("attention_mask", "int64", ["batch", "total"])
    last = op.Cast(op.Sub(op.ReduceSum(mask, np.array([1]), keepdims=0), np.array([1])), to=6)
    total = op.Cast(op.Gather(op.Shape(mask), np.array(1)), to=6)
    x = op.Gather(floats(len(WORDS), DEPTH), ids)
    both = op.Concat(op.input("past.0.conv", "float", ["batch", 1, DEPTH]), x, axis=1)
    x = op.Add(x, op.Slice(both, *np.array([[0], [-1], [1]])))
    presents = [op.Slice(both, *np.array([[-1], [2**31], [1]]), _outputs=["present.0.conv"])]
    for n, options in [(1, {"local_window_size": WINDOW, "sliding_window_cache": 1}), (2, {})]:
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


def by_onnxruntime(prompt, count):
    shapes = [(1, 1, DEPTH), *[(1, 1, WINDOW, DEPTH)] * 2, *[(1, 1, 0, DEPTH)] * 2]
    file, pasts = hybrid(), [np.zeros(shape, np.float32) for shape in shapes]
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


def test_convert_says_why_a_folder_cannot_generate(command, tmp_path):
    write_whole_model(tmp_path / "source", model=hybrid())  # Nothing gives the window.
    status, text = command("convert source -o out")
    assert status == 0 and "no `generate`, since nothing says what to pass as past.0.conv" in text
    assert not (tmp_path / "out/generation.py").exists()
