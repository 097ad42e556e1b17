"""What CUDA does differently, imitated on the CPU."""

import functools
import random
from collections import Counter
from contextlib import nullcontext
from unittest import mock

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode

import onnxforge
from harness import assert_gives, assert_same, floats, run_converted, single_node
from kernel_cases import REGISTRY
from onnxforge.api import instantiate, prepare
from onnxforge.calling.running import run_module
from onnxforge.conversion import Options, run_stages
from onnxforge.core.types import DType
from onnxforge.engine.cpu.compiling import find_compiler
from onnxforge.engine.cuda import graphs as cuda
from onnxforge.frontend.support import KNOWN_OPSETS
from onnxforge.fuzz.expectations import Expectation
from onnxforge.fuzz.graphs import GraphDraft
from onnxforge.fuzz.host_device import HostDevice
from onnxforge.fuzz.nodes import NodeDraw
from tuned import needs_compiler, plans, tuned

aten = torch.ops.aten
# From the types that torch's own tests list for the CPU and not for CUDA.
ONLY_FLOATS = {"mm", "bmm", "mv", "dot", "addmm", "addmv", "baddbmm", "convolution"}
ONLY_FLOATS |= {f"{name}{rank}d" for name in ("avg_pool", "_adaptive_avg_pool") for rank in (2, 3)}
ONLY_FLOATS |= {"max_pool2d_with_indices", "max_pool3d_with_indices", "im2col"}


class LikeCuda(TorchDispatchMode):
    """It refuses the calls that CUDA lacks and undefined casts, and scatters in reverse order."""

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        name, kwargs = func.overloadpacket.__name__, kwargs or {}
        if name in ONLY_FLOATS:
            assert args[0].is_floating_point() or args[0].is_complex(), f"CUDA has no such {name}"
        if name == "scatter_reduce":
            assert args[0].dtype != torch.bool and not args[0].is_complex(), "CUDA has none"
        if func is aten.scatter.src:
            x, dim, index, updates = args
            args = x, dim, index.flip(dim), updates.flip(dim)
        if name == "index_put" and all(x is not None and x.ndim for x in args[1]):
            args = args[0], [x.flip(0) for x in args[1]], args[2].flip(0), *args[3:]
        result = func(*args, **kwargs)
        is_whole = name == "_to_copy" and not (result.is_floating_point() or result.is_complex())
        if is_whole and args[0].is_floating_point() and result.dtype != torch.bool:
            whole, limits = args[0].double().trunc(), torch.iinfo(result.dtype)
            fits = (whole >= float(limits.min)) & (whole < float(limits.max + 1))
            assert fits.all(), "the cast is undefined"
        return result


@pytest.fixture
def gpu():
    with LikeCuda():
        yield


def whole_number_variants(key):
    signature = REGISTRY.signature(key)
    for variable, kinds in signature.at(signature.versions[-1]).types.items():
        chosen = ("int8", "int32", "uint64", "bool", "complex64")
        yield from ({variable: kind} for kind in kinds if kind.is_tensor and kind.dtype in chosen)


@pytest.mark.parametrize("key", REGISTRY.operators, ids=".".join)
def test_no_type_of_an_operator_needs_a_call_that_cuda_lacks(key):
    for index, types in enumerate(whole_number_variants(key)):
        chooser = random.Random(f"{key}/{index}")
        opsets = {**KNOWN_OPSETS, key[0]: REGISTRY.signature(key).versions[-1]}
        graph = GraphDraft.start(REGISTRY, opsets, chooser, False)
        draw = NodeDraw(graph, chooser, key, [key])
        draw.bound.update(types)
        draw.add_node()
        expectation = Expectation(REGISTRY, graph.finish(chooser))
        conversion = run_stages(expectation.model, REGISTRY, Options())
        module = instantiate(conversion, "cpu")
        with LikeCuda():
            outputs = run_module(module, conversion.graph, expectation.case.inputs[0])
        expectation.compare(0, outputs)


def whole_range(dtype, *shape):
    limits = np.iinfo(dtype)
    return np.random.default_rng(shape).integers(limits.min, limits.max, shape, dtype, True)


@pytest.mark.parametrize("dtype", [np.int32, np.int64, np.uint32, np.uint64])
def test_integer_products_are_exact_and_wrap(gpu, dtype):
    a, b, c = whole_range(dtype, 2, 3, 700), whole_range(dtype, 700, 4), whole_range(dtype, 4)
    assert_gives(*single_node("MatMul", a, b), a @ b)
    assert_gives(*single_node("MatMul", c, c), c @ c)
    assert_gives(*single_node("Gemm", a[0], b.T, c, transB=1), a[0] @ b + c)
    assert_gives(*single_node("Einsum", a, b, c, equation="...ij,jK,K"), a @ b @ c)
    assert_gives(*single_node("Einsum", a, b, equation="bij,jk->ki"), (a @ b).sum(0, dtype).T)


WILD = [-1.5, -9, 200, 300.7, 70000, 3e9, 1e20, np.inf, -np.inf, np.nan]
CASTS = {
    "int4": [-1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    "uint2": [0] * 10,
    "int8": [-1, -9, -56, 44, 112, 0, 0, 0, 0, 0],
    "uint8": [255, 247, 200, 44, 112, 0, 0, 0, 0, 0],
    "uint16": [65535, 65527, 200, 300, 4464, 0, 0, 0, 0, 0],
    "int32": [-1, -9, 200, 300, 70000, *[-(2**31)] * 5],
    "uint32": [2**32 - 1, 2**32 - 9, 200, 300, 70000, 3 * 10**9, 0, 0, 0, 0],
    "uint64": [2**64 - 1, 2**64 - 9, 200, 300, 70000, 3 * 10**9, *[2**63] * 4],
}
CODES = np.int8([1, -6, 127, 127, 127, 127, 127, 127, -128, -128])


def wild_conversions():
    op = onnxforge.Builder(25)
    x = op.input("x", "float", [len(WILD)])
    results = [op.Cast(x, to=DType(name).code) for name in CASTS]
    results.append(op.QuantizeLinear(x, np.float32(1), np.int8(3)))
    results.append(op.DynamicQuantizeLinear(x)[0])
    expected = [np.array(numbers, DType(name).numpy) for name, numbers in CASTS.items()]
    return op.finish(*results), [*expected, CODES, np.zeros(len(WILD), np.uint8)]


def test_floats_out_of_range_give_the_same_integers_anywhere(gpu):
    model, expected = wild_conversions()
    assert_gives(model, [np.float32(WILD)], *expected)
    power = single_node("Pow", np.int32([9, -4, 4]), np.float32([20, 0.5, 0.5]))
    assert_same(run_converted(power[0], *power[1]), [np.int32([-(2**31), -(2**31), 2])])


@needs_compiler
def test_device_functions_make_no_undefined_cast(monkeypatch, capfd):
    monkeypatch.setenv("CXX", "g++ -fsanitize=float-cast-overflow")
    model, expected = wild_conversions()
    conversion = prepare(model, None)
    optimized = tuned(instantiate(conversion, "cpu"), launcher=HostDevice(find_compiler()))
    assert_same(run_module(optimized, conversion.graph, [np.float32(WILD)]), expected)
    assert (
        plans(optimized)[0].native["chain"] >= 7 and "runtime error" not in capfd.readouterr().err
    )


@pytest.mark.parametrize("stored", [(), (1,)])
@pytest.mark.parametrize(
    ("op_type", "opset", "shape"),
    [("Scatter", 9, [4]), ("ScatterElements", 18, [4]), ("ScatterND", 18, [4, 1])],
)
def test_the_last_update_of_a_place_wins(gpu, op_type, opset, shape, stored):
    operands = floats(3), np.int64([2, 0, 2, 2]).reshape(shape), np.float32([5, 6, 7, 8])
    model, inputs = single_node(op_type, *operands, opset=opset, stored=stored)
    assert_gives(model, inputs, np.float32([6, operands[0][1], 8]))
    *others, updates = map(torch.from_numpy, inputs)
    onnxforge.load(model)(*others, updates.requires_grad_()).sum().backward()
    assert updates.grad.tolist() == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("reduction", "data", "updates", "expected"),
    [
        ("add", [False, False], [True, True], [False, True]),
        ("mul", [True, True], [False, True], [True, False]),
        ("add", [1j, 1j], [2, 3j], [1j, 2 + 4j]),
        ("mul", [1j, 1j], [2, 3j], [1j, -6]),
    ],
)
def test_reductions_of_booleans_and_complex_numbers(gpu, reduction, data, updates, expected):
    operands = np.array(data), np.int64([1, 1]), np.array(updates)
    assert_gives(
        *single_node("ScatterElements", *operands, reduction=reduction), np.array(expected)
    )


def precisions():
    cudnn = torch.backends.cudnn
    return [x.fp32_precision for x in (torch.backends.cuda.matmul, cudnn.conv, cudnn.rnn)]


@pytest.fixture
def seen_precisions(monkeypatch):
    """Those that hold at each convolution, for a user who has asked for TF32 everywhere."""
    matmul = torch.backends.cuda.matmul
    before, matmul.fp32_precision = matmul.fp32_precision, "tf32"
    seen, convolve = [], F.conv1d

    @functools.wraps(convolve)
    def noting(*arguments):
        seen.append(precisions())
        return convolve(*arguments)

    monkeypatch.setattr(F, "conv1d", noting)
    yield seen
    after, matmul.fp32_precision = precisions(), before
    assert after == ["tf32"] * 3


def test_checked_results_are_computed_without_tf32(seen_precisions):
    model, inputs = single_node("Conv", floats(1, 2, 5), floats(3, 2, 2), stored=(1,))
    run_converted(model, *inputs)
    assert seen_precisions == [["ieee"] * 3]


def test_a_plan_for_a_gpu_is_checked_without_tf32(seen_precisions):
    optimized = tuned(nn.Conv1d(2, 3, 2, bias=False), checked=True, launcher=mock.Mock())
    optimized(torch.ones(1, 2, 5))
    assert seen_precisions == [["ieee"] * 3] * 2 and plans(optimized)


MASK = torch.tensor([True, False, True])


@pytest.mark.parametrize("mode", [nullcontext, torch.inference_mode])
@pytest.mark.parametrize(
    ("function", "is_captured"),
    [
        (lambda x: F.softmax(x[x.argsort()] * 2, 0).masked_fill(MASK, 0), True),
        (lambda x: F.conv1d(x[None], x[None, None]).long().index_select(0, x[:1].long()), True),
        (lambda x: x * x.sum().item(), False),
        (lambda x: x[MASK], False),
        (lambda x: x.index_put([MASK], x[:2]), False),
        (lambda x: torch.where(x > 0)[0], False),
        (lambda x: x.repeat_interleave(x.long()), False),
        (lambda x: F.one_hot(x.long()), False),
        (lambda x: x.diag().add(torch.eye(3)).inverse(), False),
        (lambda x: x + torch.tensor([1, 2, 3], device=x.device), False),
        (lambda x: x.sum().to("meta"), False),
    ],
)
def test_a_plan_that_waits_for_the_host_is_not_captured(monkeypatch, function, is_captured, mode):
    monkeypatch.setattr(torch.cuda, "device", nullcontext)
    monkeypatch.setattr(cuda.Captured, "_capture", capture := mock.Mock())
    program = cuda.Captured(
        mock.Mock(side_effect=lambda x: [function(*x)], native=Counter(), by_torch=Counter()),
        torch.device("cpu"),
        cuda.Graphs(),
    )
    with mode():
        for _ in range(3):
            program([torch.arange(3.0)])
    assert capture.call_count == is_captured
