import copy

import numpy as np
import pytest
import torch
from torch import nn

import onnxforge
from harness import floats
from onnxforge.emit.importing import import_folder

X = torch.from_numpy(floats(2, 3, 8, 8))


def network():
    op = onnxforge.Builder(18)
    x = op.Conv(
        op.input("x", "float", ["n", 3, 8, 8]), op.initializer(floats(4, 3, 3, 3), "conv.weight")
    )
    names = ("weight", "bias", "running_mean", "running_var")
    state = [
        op.initializer(np.abs(floats(4, seed=i)) + 0.5, f"norm.{n}") for i, n in enumerate(names)
    ]
    x = op.Flatten(op.Relu(op.BatchNormalization(x, *state)))
    return op.finish(op.MatMul(x, op.initializer(floats(144, 40) / 12, "head.weight")))


@pytest.fixture
def folder(tmp_path):
    return onnxforge.convert(network(), tmp_path / "m")


def assert_matches(optimized, model, x=X):
    with torch.no_grad():
        torch.testing.assert_close(optimized(x), model(x), rtol=1e-4, atol=1e-4)


def test_norms_are_folded_and_weights_packed_in_a_copy(folder):
    package = import_folder(folder)
    model, optimized = package.load(), package.load(optimize=True)
    kinds = [type(part).__name__ for part in optimized.modules()]
    assert "BatchNorm2d" not in kinds and kinds.count("Packed") == 2
    assert not any(parameter.requires_grad for parameter in optimized.parameters())
    for x in (X, X[:1], X[:0]):
        assert_matches(optimized, model, x)
    assert_matches(copy.deepcopy(optimized), model)
    assert_matches(optimized.double(), model.double(), X.double())


def test_it_honours_fine_tuning_and_leaves_the_model_alone(folder):
    package = import_folder(folder)
    model = package.load().train()
    model(X).square().mean().backward()
    torch.optim.SGD(model.parameters(), lr=0.01).step()
    before = copy.deepcopy(model.state_dict())
    optimized = package.optimize(model)
    assert model.training and isinstance(model.norm, nn.BatchNorm2d)
    torch.testing.assert_close(model.state_dict(), before, rtol=0, atol=0)
    assert_matches(optimized, model.eval())
    assert not torch.allclose(optimized(X), package.load()(X))


@pytest.mark.parametrize(
    "edit",
    [
        "self.conv(x).tanh()",
        "self.conv(x) + self.conv(-x)",
        "self.conv(x) * self.conv.weight.sum()",
        "self.conv(x).view(-1).view(len(x), 4, 6, 6)",
        "self.conv(x if x.sum() > 1e9 else -x)",
        "self.conv(x) + torch.ones(6)",
    ],
)
def test_it_honours_edits_of_the_source(folder, edit):
    source = (folder / "model.py").read_text()
    assert "self.conv(x)" in source
    (folder / "model.py").write_text(
        source.replace("self.conv(x)", edit).replace("\n\nimport", "\nimport torch\nimport", 1)
    )
    package = import_folder(folder)
    assert_matches(package.load(optimize=True), package.load())


def test_it_honours_replaced_layers_and_hooks(folder):
    package = import_folder(folder)
    model = package.load()
    model.head = nn.Sequential(nn.Linear(144, 64), nn.ReLU(), nn.Linear(64, 2))
    model.conv.register_forward_hook(lambda layer, inputs, result: result * 3)
    assert_matches(package.optimize(model), model)


def test_noise_that_an_edit_adds_is_drawn_at_every_call(folder):
    source = (
        (folder / "model.py").read_text().replace("self.conv(x)", "self.conv(x) + torch.randn(6)")
    )
    (folder / "model.py").write_text(source.replace("\n\nimport", "\nimport torch\nimport", 1))
    optimized = import_folder(folder).load(optimize=True)
    assert not torch.equal(optimized(X), optimized(X))
