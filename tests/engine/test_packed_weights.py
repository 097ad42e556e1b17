"""The steps for weights in blocks, in each processor's form."""

import numpy as np
import pytest
import torch

import onnxforge
from harness import floats
from packed import block_model, rounded_in_runs
from tuned import IS_X86, emulated, needs_compiler, plans, torch_calls, tuned

pytestmark = [needs_compiler, pytest.mark.filterwarnings("error:optimize falls back")]
EMULATED = ["x86-64", "haswell", "cascadelake"] * IS_X86
LAYOUTS = [
    (576, 100, 4, 32, False),
    (41, 3, 4, 16, True),
    (600, 33, 4, 256, True),
    (160, 70, 8, 32, True),
    (300, 16, 2, 64, False),
]


def check(optimized, x, expected):
    np.testing.assert_allclose(optimized(torch.from_numpy(x)), np.tanh(expected), atol=2e-6)


@pytest.fixture(scope="module", params=LAYOUTS, ids=str)
def layer(request):
    model, weight, bias = block_model(*request.param)
    return onnxforge.load(model), weight, bias


@pytest.mark.parametrize("processor", [None, *EMULATED])
def test_products_are_exact(monkeypatch, layer, processor):
    if processor:
        monkeypatch.setenv("CXX", emulated(processor))
    model, weight, bias = layer
    optimized = tuned(model)
    for rows in (2, 3, 1, 4, 13, 13 if processor else 300):
        x = floats(rows, weight.shape[1], seed=rows)
        check(optimized, x, x @ weight.T + bias)
    assert [plan.runs for plan in plans(optimized)] == [1, 5] and torch_calls(optimized) == []


@pytest.mark.parametrize("rows", [1, 9])
def test_an_infinite_input_gives_what_eager_mode_gives(layer, rows):
    model, weight, _ = layer
    optimized, x = tuned(model), torch.from_numpy(floats(rows, weight.shape[1]))
    optimized(x)
    x[0, 5] = torch.inf
    torch.testing.assert_close(optimized(x), model(x), equal_nan=True)


@pytest.mark.parametrize(
    ("processor", "bits", "rounds"),
    [("x86-64", 4, False), ("haswell", 4, True), ("haswell", 8, False)]
    + [(name, bits, True) for name in ("alderlake", "cascadelake") for bits in (4, 8)],
)
@pytest.mark.skipif(not IS_X86, reason="these are x86 processors")
def test_accuracy_level_4_lets_the_input_be_rounded(monkeypatch, processor, bits, rounds):
    monkeypatch.setenv("CXX", emulated(processor))
    file, weight, bias = block_model(192, 100, bits, 64, has_zeros=True, accuracy_level=4)
    model, x = onnxforge.load(file), floats(14, 192)
    optimized = tuned(model, checked=True)
    for rows in (x, x[:2]):
        check(optimized, rows, (rounded_in_runs(rows) if rounds else rows) @ weight.T + bias)
    check(lambda x: model(x).detach(), x, x @ weight.T + bias)
    x[3, 7] = np.nan
    check(optimized, x, x @ weight.T + bias)


@pytest.mark.parametrize("has_zeros", [False, True])
def test_rows_are_looked_up(has_zeros):
    random, op = np.random.default_rng(0), onnxforge.Builder(21)
    codes = random.integers(0, 256, (40, 32), np.uint8)
    zeros = random.integers(0, 256, (40, 2), np.uint8) if has_zeros else None
    ids = op.input("ids", "int64", ["count"])
    rows = op.op(
        "GatherBlockQuantized",
        codes,
        ids,
        floats(40, 4),
        zeros,
        block_size=16,
        _domain="com.microsoft",
    )
    model = onnxforge.load(op.finish(op.declare(rows, "float", None), check=False))
    x = torch.tensor([0, 39, -40, 17, 40, -41, -1])
    optimized = tuned(model)
    assert torch.equal(optimized(x), model(x))
    assert [plan.native for plan in plans(optimized)] == [{"block_lookup": 1}]
