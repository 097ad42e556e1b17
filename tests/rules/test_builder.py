import numpy as np
import onnx
import pytest
import torch

from harness import assert_gives, floats
from onnxforge import Builder, OnnxForgeError, diff
from onnxforge.generated.kernels.softmax_op import Softmax


def test_it_finishes_into_a_valid_model():
    op = Builder()
    x = op.input("x", np.float32, ["batch", 4])
    left, right = op.Split(x, axis=1, _version=13, _name="halves", _outputs=["left", "right"])
    model = op.finish(op.LeakyRelu(op.Sub(left, right), alpha=2), right)
    onnx.checker.check_model(model, full_check=True)
    assert (model.graph.node[0].name, model.opset_import[0].version) == ("halves", 13)
    data = np.array([[1, 5, 3, 2]], np.float32)
    assert_gives(model, [data], np.float32([[-4, 3]]), data[:, 2:])


def test_it_gives_as_many_values_as_the_operator_requires():
    op = Builder(21)
    assert len(op.TopK(op.input("x", "float", [5]), np.array([2]))) == 2
    assert len(op.Split(op.input("y", "float", [6]), num_outputs=3, _outputs=3)) == 3


def test_it_accepts_custom_operators():
    op = Builder(21)
    y = op.Mystery(op.input("x", "float", [2]), strength=0.5, _domain="example", _version=3)
    model = op.finish(op.declare(y, "float", [2]))
    onnx.checker.check_model(model)
    assert {(entry.domain, entry.version) for entry in model.opset_import} == {
        ("", 21),
        ("example", 3),
    }


def test_it_refuses_two_versions_of_one_domain_and_invalid_graphs():
    op = Builder(13)
    x = op.input("x", "float", [2, 3])
    with pytest.raises(OnnxForgeError, match="version 14"):
        op.Relu(x, _version=14)
    with pytest.raises(OnnxForgeError, match="invalid"):
        op.finish(op.MatMul(x, floats(4, 5)))


@pytest.mark.parametrize("suffix", [".onnx", ".textproto", ".json", ".onnxtxt"])
def test_a_model_survives_a_round_trip_through_a_file(tmp_path, suffix):
    op = Builder(21)
    model = op.finish(op.Add(op.input("x", "float", ["n", 2]), np.float32([0.5, 2])))
    onnx.save(model, tmp_path / f"model{suffix}")
    assert diff(model, tmp_path / f"model{suffix}") == []


def test_a_generated_kernel_works_alone():
    x = torch.randn(2, 3, 4)
    torch.testing.assert_close(Softmax(x), x.softmax(-1))
    torch.testing.assert_close(Softmax(x, opset=11), x.flatten(1).softmax(1).reshape(2, 3, 4))
