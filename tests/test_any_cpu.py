"""Each path that a processor's features choose, forced on whichever one runs the tests."""

import itertools
import math
import subprocess
from unittest import mock

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

import onnxforge
from harness import assert_same, floats, run_converted, run_reference, single_node, source_of
from onnxforge.engine.cpu import compiling
from tuned import IS_X86, emulated, needs_compiler, plans, torch_calls, tuned

aten = torch.ops.aten


class LikeCascadeLake(TorchDispatchMode):
    """What oneDNN does with AVX-512 and VNNI. It notes the calls that it sees."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        self.calls.append((func, args))
        if func is aten._int_mm.default:
            assert [x.stride() for x in args] == [(x.shape[1], 1) for x in args]
            return args[0].int() @ args[1].int()
        result = func(*args, **(kwargs or {}))
        is_approximated = func is aten.gelu.default and not kwargs and result.dtype != torch.float64
        return torch.where(args[0] < -2, result + 1e-6, result) if is_approximated else result

    def operands_of(self, function):
        return [args for func, args in self.calls if func is function]


@pytest.fixture
def processor(monkeypatch):
    monkeypatch.setattr("torch.cpu._is_vnni_supported", lambda: True)
    with LikeCascadeLake() as mode:
        yield mode


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize(
    "build", [lambda op, x: op.GeGLU(x, x), lambda op, x: op.Mul(op.Gelu(x), x)]
)
def test_the_tail_of_a_lone_gelu_is_accurate(processor, build, dtype):
    op, x = onnxforge.Builder(29), np.linspace(-4, -2, 9).astype(dtype)
    model = op.finish(build(op, op.input("x", x.dtype, x.shape)), check=False)
    expected = [value**2 * math.erfc(-value / 2**0.5) / 2 for value in x.tolist()]
    assert_same(run_converted(model, x), [np.array(expected, dtype)], rtol=1e-3, atol=1e-7)


def test_a_gelu_after_a_layer_is_written_as_usual():
    op = onnxforge.Builder(21)
    x = op.Add(op.MatMul(op.input("x", "float", [2, 3]), floats(3, 4)), floats(4))
    source = source_of(op.finish(op.Gelu(x)))
    assert "gelu" in source.lower() and "double" not in source


@pytest.mark.parametrize(("rows", "depth", "columns"), list(itertools.product([1, 3], repeat=3)))
def test_byte_products_get_plain_strides(processor, rows, depth, columns):
    generator, one = np.random.default_rng(0), np.float32(1)
    a = generator.integers(0, 256, (rows, depth), dtype=np.uint8)
    b = generator.integers(-128, 128, (depth, columns), dtype=np.int8)
    for flip_a, flip_b in itertools.product([0, 1], repeat=2):
        left, right = a.T.copy() if flip_a else a, b.T.copy() if flip_b else b
        operands = left, one, np.uint8(7), right, one, np.int8(0)
        options = {"transA": flip_a, "transB": flip_b, "_domain": "com.microsoft"}
        model, inputs = single_node("QGemm", *operands, stored=(1, 2, 4, 5), **options)
        expected = (a.astype(np.float32) - 7) @ b
        assert_same(run_converted(model, *inputs), [expected], rtol=0, atol=0)
    products = [a for a, b in processor.operands_of(aten._int_mm.default) if a is not b]
    assert len(products) == 4


def test_byte_products_that_saturate_are_not_used(processor, monkeypatch):
    """So they do where `ONEDNN_MAX_CPU_ISA` rules VNNI out."""
    monkeypatch.setattr(torch, "_int_mm", lambda a, b: (a.int() @ b.int()).clamp(max=2**15 - 1))
    a, b = np.full((2, 8), 255, np.uint8), np.full((8, 2), 127, np.int8)
    model, inputs = single_node("MatMulInteger", a, b, stored=(1,))
    assert_same(run_converted(model, *inputs), [np.full((2, 2), 8 * 255 * 127, np.int32)])


@pytest.mark.parametrize("setting", ["is_available", "enabled"])
def test_integer_layers_are_exact_without_onednn(processor, monkeypatch, setting):
    """From a batch of 16, torch then takes NNPACK's Winograd for float32."""
    monkeypatch.setattr(torch.backends.mkldnn, setting, False if setting == "enabled" else bool)
    x = np.random.default_rng(0).integers(0, 256, (16, 4, 9, 9), dtype=np.uint8)
    for op_type, weight in (("ConvInteger", x[:3, :, :3, :3]), ("MatMulInteger", x[0, 0])):
        model, inputs = single_node(op_type, x, weight.astype(np.int8), stored=(1,))
        assert_same(run_converted(model, *inputs), run_reference(model, *inputs))
    assert not processor.operands_of(aten._int_mm.default)
    assert [x.dtype for x, *_ in processor.operands_of(aten.convolution.default)] == [torch.float64]


def test_plans_without_a_compiler_or_onednn_make_plain_calls(monkeypatch):
    monkeypatch.setattr(torch.backends.mkldnn, "is_available", bool)
    layer, x = torch.nn.Conv2d(3, 4, 3), torch.from_numpy(floats(1, 3, 5, 5))
    optimized = tuned(layer, compiled=False)
    torch.testing.assert_close(optimized(x), layer(x))
    assert torch_calls(optimized) == ["conv2d"]


@needs_compiler
@pytest.mark.skipif(not IS_X86, reason="these are x86 processors")
@pytest.mark.parametrize(
    ("name", "panel", "has_byte_products"),
    [
        ("x86-64", 8, False),
        ("sandybridge", 16, False),
        ("haswell", 16, False),
        ("alderlake", 16, True),
        ("skylake-avx512", 64, False),
        ("cascadelake", 64, True),
    ],
)
def test_native_products_for_each_processor(monkeypatch, name, panel, has_byte_products):
    monkeypatch.setenv("CXX", emulated(name))
    library = compiling.layer_library(compiling.find_compiler())
    assert (library.panel_width(), library.multiplies_bytes()) == (panel, has_byte_products)
    op, generator = onnxforge.Builder(21), np.random.default_rng(0)
    x = op.input("x", "float", [7, 36])
    codes, _, zero = op.DynamicQuantizeLinear(x)
    weights = [generator.integers(0, 256, (36, 70)).astype(kind) for kind in (np.int8, np.uint8)]
    products = [op.MatMulInteger(codes, weight, zero) for weight in weights]
    model = onnxforge.load(op.finish(*products, op.MatMul(x, floats(36, 70))))
    optimized, data = tuned(model), torch.from_numpy(floats(7, 36))
    torch.testing.assert_close(optimized(data), model(data))
    assert plans(optimized) and torch_calls(optimized) == []


@needs_compiler
@pytest.mark.skipif(not IS_X86, reason="these are x86 processors")
@pytest.mark.parametrize("name", ["haswell", "skylake-avx512"])
@pytest.mark.parametrize(
    ("pair", "step"),
    [
        *((pair, "small_byte_product") for pair in [(64, 64), (0, -128), (127, -128)]),
        *((pair, "pair_product") for pair in [(64, 65), (-1, -128)]),
    ],
)
def test_without_vnni_bytes_are_multiplied_only_if_no_sum_saturates(monkeypatch, name, pair, step):
    monkeypatch.setenv("CXX", emulated(name))
    weight = np.random.default_rng(0).integers(-64, 65, (8, 20), np.int8)
    weight[6:, 19] = pair
    model, (codes,) = single_node(
        "MatMulInteger", np.full((7, 8), 255, np.uint8), weight, stored=(1,)
    )
    optimized = tuned(onnxforge.load(model))
    assert_same(optimized(torch.from_numpy(codes)).numpy(), codes.astype(np.int32) @ weight)
    assert step in plans(optimized)[0].native


@needs_compiler
@pytest.mark.skipif(not IS_X86, reason="the flags are those of x86 processors")
@pytest.mark.parametrize(("flags", "is_wide"), [("avx2", False), ("avx2 avx512f", True)])
def test_loops_are_compiled_for_the_widest_vectors(monkeypatch, flags, is_wide):
    monkeypatch.setattr(compiling, "_processor", lambda: flags)
    with mock.patch("subprocess.run", wraps=subprocess.run) as run:
        source = 'extern "C" int answer() { return 7; }'
        assert compiling.elementwise_library(compiling.find_compiler(), source).answer() == 7
    assert ("-mprefer-vector-width=512" in run.call_args.args[0]) == is_wide
