"""`export` gives the folder, with its edits, the interface of the file that it came from."""

import shutil
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
import onnxruntime
import pytest
import torch

import onnxforge
import snapshot_models
from harness import assert_same, floats
from onnxforge import Builder
from onnxforge.emit.importing import import_folder
from training import shaken

RELEASE = Path(__file__).parent.parent / "releases" / "ee34fcd"


def interface(model):
    return [
        (value.name, [size.dim_param or size.dim_value for size in shape.dim])
        for value in (*model.graph.input, *model.graph.output)
        for shape in [value.type.tensor_type.shape]
    ]


def run(*inputs):
    session = onnxruntime.InferenceSession("out.onnx")
    return session.run(None, {v.name: x for v, x in zip(session.get_inputs(), inputs, strict=True)})


@pytest.fixture
def original(command):
    """Its names need cleaning, and one is what torch's exporter calls an inner value."""
    op = Builder(17)
    x, gain = op.input("x:0", "float", ["batch size", "T", 4]), op.input("input.1", "float", [1])
    hidden = op.Relu(op.MatMul(x, floats(4, 3)))
    scores = op.declare(op.Mul(hidden, gain, _outputs=["linear"]), "float", ["batch size", "T", 3])
    same = op.declare(op.Identity(scores, _outputs=["again/0"]), "float", ["batch size", "T", 3])
    model = op.finish(scores, same)
    model.doc_string, model.model_version = "About it.", 7
    onnx.helper.set_model_props(model, {"labels": "a,b,c"})
    onnxforge.convert(model, "folder")
    return model


def edit(old, new):
    source = Path("folder/model.py").read_text()
    assert old in source
    Path("folder/model.py").write_text(source.replace(old, new))


def test_edits_and_weights_are_exported_with_the_original_interface(command, original, tmp_path):
    edit("F.relu(", "F.silu(")
    package = import_folder(tmp_path / "folder")
    package.save(module := shaken(package.load()), "tuned")
    status, output = command("export folder -o out.onnx --weights tuned")
    assert status == 0 and output.count("largest error") == 3, output
    onnx.checker.check_model(exported := onnx.load("out.onnx"), full_check=True)
    assert interface(exported) == interface(original)
    assert (exported.doc_string, exported.model_version) == ("About it.", 7)
    assert exported.metadata_props == original.metadata_props
    inputs = floats(5, 1, 4), floats(1)
    assert_same(run(*inputs), [y.detach().numpy() for y in module(*map(torch.from_numpy, inputs))])
    assert {file.name for file in tmp_path.iterdir()} == {"folder", "tuned", "out.onnx"}


def test_a_branch_on_a_size_that_the_exporter_drops_is_found(command, original):
    edit("F.relu(", "(F.relu if x_0.shape[1] < 200 else F.silu)(")
    status, output = command("export folder -o out.onnx")
    assert status == 1 and "200, 4]" in output and not Path("out.onnx").exists()


def test_a_branch_on_data_is_refused_with_a_way_out(command):
    onnxforge.convert(snapshot_models.branches(), "folder")
    status, output = command("export folder -o out.onnx")
    assert status == 2 and "torch cannot export" in output and "--into" in output


def test_a_folder_of_the_first_release_is_exported(command, tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    assert command("export folder -o out.onnx")[0] == 0
    assert interface(onnx.load("out.onnx"))[:2] == interface(onnx.load("model.onnx"))[:2]
    inputs = np.array([[1, 7, 10]]), floats(1, 3, 6, 6)
    expected = import_folder(tmp_path / "folder").load()(*map(torch.from_numpy, inputs))
    assert_same(run(*inputs), [y.detach().numpy() for y in expected], 1e-4, 1e-5)


@pytest.mark.parametrize("dtype", ["uint8", "int8", "int16", "uint32", "int64"])
def test_shifts_keep_their_type_and_sign(command, dtype):
    op = Builder(28)
    x, places = op.input("x", dtype, [4]), op.input("places", dtype, [4])
    amounts = (places, np.array(3, dtype))
    shifted = [op.BitShift(x, n, direction=way) for way in ("LEFT", "RIGHT") for n in amounts]
    onnxforge.convert(op.finish(*(op.declare(y, dtype, [4]) for y in shifted)), "folder")
    limits = np.iinfo(dtype)
    x, places = np.array([[limits.min, limits.max, limits.min + 9, 77], [7, 1, 2, 0]], dtype)
    np.savez("inputs.npz", x=x, places=places)
    status, output = command("export folder -o out.onnx --inputs inputs.npz")
    assert status == 0, output
    assert_same(run(x, places), [x << places, x << 3, x >> places, x >> 3])


@pytest.mark.parametrize("block_size", [0, 16])
def test_layers_of_4_bits_are_exported(command, block_size):
    op = Builder(21)
    codes = np.random.default_rng(0).integers(-8, 8, (32, 3))
    scale = floats(2, 3) if block_size else floats(1, 3)[0]
    weight = op.DequantizeLinear(
        codes.astype(ml_dtypes.int4), scale, axis=0 if block_size else 1, block_size=block_size
    )
    product = op.MatMul(op.input("x", "float", ["batch", 32]), weight)
    onnxforge.convert(op.finish(op.declare(product, "float", ["batch", 3])), "folder")
    status, output = command("export folder -o out.onnx")
    assert status == 0, output
    scales = scale.repeat(block_size, 0) if block_size else scale
    assert_same(run(x := floats(5, 32)), [x @ (codes.astype(np.float32) * scales)])
