import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch import nn

import onnxforge
from harness import floats, source_of
from onnxforge.emit.importing import import_folder
from onnxforge.engine import explain
from tuned import plans, tuned

pytestmark = pytest.mark.filterwarnings("error:optimize falls back")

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


@pytest.fixture(params=["g++", "no-such-compiler"], autouse=True)
def compiler(request, monkeypatch):
    monkeypatch.setenv("CXX", request.param)


def test_a_copy_is_planned_and_can_be_copied_again(folder):
    package = import_folder(folder)
    model, optimized = package.load(), package.load(optimize=True)
    assert not any(parameter.requires_grad for parameter in optimized.parameters())
    assert isinstance(optimized, package.Model)
    torch.testing.assert_close(optimized.state_dict(), model.state_dict())
    for x, count in ((X, 1), (X[:1], 2), (X[:1], 2), (X[:0], 3), (X.flip(0), 3)):
        assert_matches(optimized, model, x)
        assert len(plans(optimized)) == count
    for twin in (
        copy.deepcopy(optimized),
        pickle.loads(pickle.dumps(optimized)),
        package.optimize(optimized),
    ):
        assert_matches(twin, model)
        assert len(plans(twin)) == 1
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
        "self.conv(x if x[0, 0, 0, 0] > 0 else x * 2)",
        "self.conv(x) * x.max().item()",
        "self.conv(x) * x.flatten().tolist()[0]",
        "self.conv(x) * float(x.numpy().max())",
        "self.conv(x) + torch.tensor([x.max(), x.min()]).sum()",
        "self.conv(x) * len(x[x > 0])",
        "self.conv(x) * len(torch.where(x > 0)[0])",
        "self.conv(x) * len(x.round().unique())",
        "self.conv(x).mul_(2)",
        "(y := self.conv(x)).add_(1).relu_() + y",
        "(y := self.conv(x)).clone().mul_(3) + y",
        "(y := self.conv(x))[:, :1] + y.mul_(3)",
        "(y := self.conv(x)).flatten(2).mul_(3).sum() + y",
        "(y := self.conv(x)).data + y.mul_(3)",
        "(y := self.conv(x)).detach() + y.mul_(3)",
        "self.conv(x) + torch.ones(6).mul_(x.mean())",
        "self.conv(x) + (y := x * 1)[0, 0, 0, :6] + y.view(-1).zero_().sum() + y.sum()",
    ],
)
def test_it_honours_edits_of_the_source(folder, edit):
    source = (folder / "model.py").read_text()
    assert "self.conv(x)" in source
    (folder / "model.py").write_text(
        source.replace("self.conv(x)", edit).replace("\n\nimport", "\nimport torch\nimport", 1)
    )
    package = import_folder(folder)
    optimized = package.load(optimize=True)
    for x in (X, X, -X, X * 3, X, X.relu(), X + 1, X - 1, X / 4, X):
        assert_matches(optimized, package.load(), x)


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


CHANGES = {
    "in place": lambda m: m.conv.weight.mul_(2),
    "through data": lambda m: m.conv.weight.data.mul_(2),
    "new data": lambda m: setattr(m.head.weight, "data", m.head.weight.flip(0)),
    "new parameter": lambda m: setattr(m.conv, "weight", nn.Parameter(-m.conv.weight)),
    "state": lambda m: m.load_state_dict({k: v * 2 for k, v in m.state_dict().items()}),
    "statistics": lambda m: m.norm.running_mean.add_(1),
    "attribute": lambda m: setattr(m.norm, "eps", 3.0),
    "layer": lambda m: setattr(m, "norm", nn.Tanh().eval()),
    "hook": lambda m: m.norm.register_forward_hook(lambda layer, inputs, y: y + 1),
    "training": lambda m: m.train(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_plan_outlives_a_change_to_the_optimized_module(folder, change):
    package = import_folder(folder)
    model, optimized = package.load(), package.load(optimize=True)
    before = optimized(X)
    with torch.no_grad():
        CHANGES[change](model), CHANGES[change](optimized)
    for _ in range(3):
        assert_matches(optimized, model)
    assert not torch.allclose(optimized(X), before)


def test_an_edited_kernel_is_not_replaced_by_the_device_function_of_its_spec(tmp_path):
    op = onnxforge.Builder(21)
    model = op.finish(op.QuantizeLinear(op.input("x", "float", [2]), np.float32(1)))
    file = onnxforge.convert(model, tmp_path / "m") / "ops.py"
    file.write_text(file.read_text().replace("codes.clamp(low, high)", "codes.clamp(low, 9)"))
    optimized = import_folder(file.parent).load(optimize=True)
    assert optimized(torch.tensor([1.0, 2.0])).tolist() == [1, 2]
    assert optimized(torch.tensor([1.0, 20.0])).tolist() == [1, 9]


def test_overwriting_an_unshared_tensor_is_planned_as_a_whole():
    op = onnxforge.Builder(21)
    x = op.input("x", "float", [2])
    model = op.finish(op.Relu(op.Add(x, op.Sin(x))))
    assert "F.relu(x + x.sin(), inplace=True)" in source_of(model)
    optimized = onnxforge.load(model, optimize=True)
    for x in (torch.tensor([-1.0, 2.0]), torch.tensor([3.0, -4.0])):
        torch.testing.assert_close(optimized(x), (x + x.sin()).relu())
    assert len(explain(optimized).modules[""].plans) == 1


class Counting(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.calls = nn.Linear(8, 8), 0

    def forward(self, x):
        self.calls += 1
        return self.layer(x) * self.calls


class Noisy(Counting):
    def forward(self, x):
        return self.layer(x) * np.random.rand()


class Accumulating(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(8, 8)
        self.register_buffer("total", torch.zeros(()))

    def forward(self, x):
        return self.layer(x) * self.total.add_(1)


@pytest.mark.parametrize("kind", [Counting, Noisy, Accumulating])
def test_a_forward_with_state_runs_as_it_is_and_its_layers_are_planned(kind):
    model = kind()
    optimized = tuned(model)
    for seed in range(4):
        np.random.seed(seed)
        actual = optimized(X)
        np.random.seed(seed)
        torch.testing.assert_close(actual, model(X))
    assert plans(optimized) == plans(optimized.layer) != []


class Configured(nn.Module):
    shift = 0

    def __init__(self, options):
        super().__init__()
        self.options = options

    def forward(self, x):
        return (
            x * (self.options[0] if isinstance(self.options, list) else self.options.scale)
            + self.shift
        )


def test_a_plan_follows_lists_objects_and_class_attributes(monkeypatch):
    by_list, by_object = tuned(Configured([2])), tuned(Configured(SimpleNamespace(scale=2)))
    assert by_list(torch.ones(())) == by_object(torch.ones(())) == 2
    by_list.options[0] = by_object.options.scale = 3
    assert by_list(torch.ones(())) == by_object(torch.ones(())) == 3
    monkeypatch.setattr(Configured, "shift", 1)
    assert by_list(torch.ones(())) == 4 and plans(by_list)


class Passing(nn.Module):
    def forward(self, x, y, *, scale=1):
        z = x * scale + y
        return {"same": x.clone(), "twice": [z, z.clone()], "fixed": torch.ones(2), "size": len(x)}


def test_results_are_ordinary_tensors_that_share_nothing():
    optimized, x = tuned(Passing()), torch.arange(4.0)
    first = optimized(x, x, scale=2)
    for _ in range(2):
        for tensor in (first["same"], first["twice"][0], first["fixed"]):
            tensor.zero_()
        assert first["twice"][1].tolist() == [0, 3, 6, 9]
        torch.testing.assert_close(optimized(x, -x, scale=2), Passing()(x, -x, scale=2))
    torch.testing.assert_close(optimized(y=x, x=-x, scale=3), Passing()(y=x, x=-x, scale=3))
    assert x.tolist() == [0, 1, 2, 3]


def test_threads_may_share_a_module(folder):
    package = import_folder(folder)
    model, optimized = package.load(), package.load(optimize=True)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda i: assert_matches(optimized, model, X + i), range(100)))


def test_gradients_autocast_and_export_see_the_eager_model(folder):
    package = import_folder(folder)
    model, optimized = package.load(), package.load(optimize=True)
    optimized(X)
    x = X.clone().requires_grad_()
    torch.testing.assert_close(*(torch.autograd.grad(m(x).sum(), x) for m in (optimized, model)))
    with torch.autocast("cpu"):
        assert optimized(X).dtype == torch.bfloat16
    assert_matches(torch.export.export(optimized, (X,)).module(), model)
    assert_matches(torch.compile(optimized, backend="eager", fullgraph=True), model)


def test_bad_inputs_raise_what_they_raise_in_eager_mode():
    op = onnxforge.Builder(21)
    x = op.input("x", "int64", [2])
    model = op.finish(op.Gather(op.initializer(floats(4, 3), "table"), op.Div(np.array([6, 6]), x)))
    optimized = onnxforge.load(model, optimize=True)
    optimized(torch.tensor([2, 3]))
    with pytest.raises(RuntimeError, match="ZeroDivision"):
        optimized(torch.tensor([2, 0]))
    with pytest.raises(IndexError):
        optimized(torch.tensor([2, 1]))
    with pytest.raises(ValueError, match="must have the shape"):
        optimized(torch.tensor([2]))


class Scaled(nn.Module):
    def forward(self, x, step):
        return x * step


def test_an_argument_of_many_values_earns_its_plans_slowly():
    optimized = tuned(Scaled(), compiled=False)
    counts = []
    for _ in range(16):
        assert all(torch.equal(optimized(X, step), X * step) for step in range(30))
        counts.append(len(plans(optimized)))
    assert counts[:3] == [4, 6, 8] and counts[-1] == 30
