"""What people do with a converted model: train it, cast it, compile it and export it."""

import logging
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

import onnxforge
from harness import assert_same, floats, run_onnxruntime
from networks import WORDS, export, language, tokens
from onnxforge import Builder


@pytest.fixture
def model():
    return onnxforge.load(language()[1])


@pytest.mark.parametrize("dtype", [torch.float64, torch.bfloat16, torch.float16])
def test_activations_follow_the_dtype_while_positions_keep_theirs(model, dtype):
    inputs = tokens(2, 600)
    expected = model(*inputs)
    result = model.to(dtype)(*inputs)
    assert result.dtype == dtype and result.isfinite().all()
    assert torch.cosine_similarity(result.float(), expected, dim=-1).min() > 0.99


def test_a_deliberate_upcast_stays():
    op = Builder(18)
    x = op.MatMul(op.input("x", "float", [2]), floats(2, 2))
    model = onnxforge.load(op.finish(op.Cast(x, to=11), op.Cast(op.Cast(x, to=11), to=1))).half()
    assert [y.dtype for y in model(torch.ones(2).half())] == [torch.float64, torch.float16]


def test_quantization_scales_keep_their_precision():
    op = Builder(21)
    scale = np.float32([0.0123456, 0.0654321])
    weight = op.DequantizeLinear(np.arange(80, dtype=np.int8).reshape(40, 2), scale)
    model = onnxforge.load(op.finish(op.MatMul(op.input("x", "float", [40]), weight)))
    expected = model(torch.ones(40))
    result = model.bfloat16()(torch.ones(40, dtype=torch.bfloat16))
    (kept,) = (buffer for buffer in model.buffers() if buffer.is_floating_point())
    assert kept.tolist() == scale.tolist() and result.dtype == torch.bfloat16
    torch.testing.assert_close(result.float(), expected, rtol=0.05, atol=0)


def test_created_tensors_follow_the_device(model):
    result = model.to("meta")(*(x.to("meta") for x in tokens()))
    assert result.is_meta and result.shape == (2, 5, WORDS)


def test_it_compiles_as_one_graph_and_exports(model):
    compiled = torch.compile(model, fullgraph=True, dynamic=True, backend="aot_eager")
    exported = torch.export.export(model, tokens(), dynamic_shapes=[{1: torch.export.Dim.AUTO}] * 2)
    for inputs in (tokens(), tokens(2, 9)):
        torch.testing.assert_close(compiled(*inputs), model(*inputs))
        torch.testing.assert_close(exported.module()(*inputs), model(*inputs))


def test_exporting_it_again_gives_the_original_files_results(model):
    inputs = [x.numpy() for x in tokens(3, 7)]
    again = export(model, tokens(), dynamo=True)
    assert_same(
        run_onnxruntime(again, *inputs), run_onnxruntime(language()[1], *inputs), 1e-4, 1e-4
    )


def test_batch_norm_and_dropout_follow_the_mode():
    op = Builder(18)
    state = [np.float32([value, value]) + floats(2, seed=value) / 99 for value in (1, 0, 0, 1)]
    x = op.BatchNormalization(op.input("x", "float", ["n", 2]), *state)
    model = onnxforge.load(op.finish(op.Dropout(x, np.float32(0.5))))
    data = torch.randn(400, 2) + 9
    assert model(data).min() > 1
    result = model.train()(data)
    assert result.mean().abs() < 0.5 and 0.4 < (result == 0).float().mean() < 0.6


@pytest.mark.parametrize("dynamo", [True, False])
def test_convert_says_that_the_exporter_folded_a_norm(caplog, dynamo):
    network = nn.Sequential(nn.Conv2d(1, 2, 1), nn.BatchNorm2d(2)).eval()
    with caplog.at_level(logging.INFO, "onnxforge"):
        onnxforge.load(export(network, (torch.ones(1, 1, 2, 2),), dynamo=dynamo, dynamic=False))
    assert "folded 1 batch norm into" in caplog.text


def test_the_fine_tuning_example():
    example = Path(__file__).parents[1] / "examples/fine_tune.py"
    result = subprocess.run([sys.executable, example], capture_output=True, text=True)
    assert "after fine-tuning: 100%" in result.stdout, result.stderr


def test_two_processes_get_the_gradients_of_one(tmp_path):
    folder = onnxforge.convert(language()[1], tmp_path / "converted")
    worker = Path(__file__).with_name("distributed_worker.py")
    processes = [subprocess.Popen([sys.executable, worker, folder, str(rank)]) for rank in (0, 1)]
    assert [process.wait(300) for process in processes] == [0, 0]
    assert (tmp_path / "checked").read_text().split() == ["DDP", "FSDP2"]
