"""The CUDA source, run as host C++ against the NumPy reference, and compiled for real GPUs."""

import re

import numpy as np
import pytest
import torch

import onnxforge
from gpus import Spy, compile_for_gpus
from harness import floats
from kernel_cases import REGISTRY, TYPES, WITH_CUDA, kernel_cases
from onnxforge.api import instantiate
from onnxforge.calling.running import run_module
from onnxforge.core.locations import builtin_specs
from onnxforge.core.types import TYPE_GROUPS, DType
from onnxforge.engine.cpu.compiling import find_compiler
from onnxforge.fuzz.campaign import Campaign, run_batches
from onnxforge.fuzz.host_device import HostDevice
from tuned import needs_compiler, tuned

pytestmark = needs_compiler
SHARDS = 4
UNSIGNED = set(TYPE_GROUPS["unsigned"])
# The first two return their input for these types, and so need no kernel.
ONLY_BY_TORCH = {"Abs": UNSIGNED, "PRelu": UNSIGNED, "Shrink": set(TYPE_GROUPS["integers"])}


@pytest.mark.parametrize("shard", range(SHARDS))
def test_every_kernel_matches_the_reference_and_compiles(shard, tmp_path):
    spy, runs = Spy(), []
    for key in WITH_CUDA[shard::SHARDS]:
        first, types = len(spy.sources), set()
        for expectation, conversion in kernel_cases(key):
            module, before = tuned(instantiate(conversion), launcher=spy), len(spy.sources)
            run_module(module, conversion.graph, expectation.case.inputs[0])
            runs.append((module, conversion, expectation))
            if len(spy.sources) > before:
                types.add(next(n for n in conversion.graph.nodes if n.key == key).inputs[0].dtype)
        called = {
            n for text in spy.sources[first:] for n in re.findall(r"store<\w+>\(\w+?_(\d+)", text)
        }
        assert len(called) == len(REGISTRY.rules(key).cuda_rules), key
        signature = REGISTRY.signature(key)
        version = signature.at(signature.versions[-1])
        allowed = {kind.dtype for kind in version.allowed(version.inputs[0])}
        assert types >= allowed & TYPES - ONLY_BY_TORCH.get(key[1], set()), key
    spy.device = HostDevice(find_compiler())
    spy.device.compile(spy.sources)
    for module, conversion, expectation in runs:
        expectation.compare(0, run_module(module, conversion.graph, expectation.case.inputs[0]))
    compile_for_gpus(spy.sources, tmp_path)


def test_every_elementwise_operator_has_a_kernel():
    names = {key[1] for key in WITH_CUDA}
    files = (builtin_specs() / "elementwise").glob("[A-Z]*.yaml")
    assert {file.stem for file in files} <= names
    assert {"Cast", "QuantizeLinear", "DequantizeLinear", "Gelu", "PRelu", "Silu"} <= names


@pytest.mark.parametrize("seed", range(2))
def test_fuzzed_chains(seed):
    subjects = [f"{key[0] or 'ai.onnx'}.{key[1]}" for key in WITH_CUDA]
    for tally in run_batches(Campaign(20, seed, subjects, compiled_every=1, exported_every=0)):
        assert tally.graphs == 20 and [f.message for f in tally.failures] == []


def mixed_chain():
    """A comparison, a choice, a cast and an activation, over a column and a transposed matrix."""
    op = onnxforge.Builder(21)
    x, counts = op.input("x", "float", ["a", "b"]), op.input("counts", "int64", ["b", 1])
    x = op.Transpose(x)
    large = op.Greater(counts, np.array(2**40))
    y = op.Where(op.Or(op.Less(x, np.float32(0)), large), op.Exp(x), op.Sigmoid(x))
    return op.finish(op.Cast(op.Mul(y, x), to=DType.FLOAT16.code))


@pytest.mark.parametrize("shape", [(8, 4), (7, 3), (1, 1), (520, 3)])
def test_a_chain_of_mixed_types_is_one_kernel(shape, tmp_path):
    spy = Spy(HostDevice(find_compiler()))
    model = onnxforge.load(mixed_chain())
    x = torch.from_numpy(floats(shape[0] * shape[1] + 1))[1:].reshape(shape)  # Not aligned.
    counts = 2**40 + torch.arange(shape[1])[:, None]
    torch.testing.assert_close(tuned(model, launcher=spy)(x, counts), model(x, counts))
    # The comparison of the counts is smaller than the result, and is not computed again and again.
    assert len(spy.sources) == (2 if shape[0] > 1 else 1)
    if shape == (8, 4):
        compile_for_gpus(spy.sources, tmp_path)


def test_dense_operands_are_read_sixteen_bytes_at_a_time():
    spy = Spy()
    op = onnxforge.Builder(21)
    model = onnxforge.load(op.finish(op.Relu(op.Neg(op.input("x", "float16", [4, 64])))))
    tuned(model, launcher=spy)(torch.ones(4, 64).half())
    (source,) = spy.sources
    assert "Pack<float16, 8>" in source and "Pack<float16, 1>" not in source


def failing(functions, launch, device):
    raise OSError("no driver")


def wrong(functions, launch, device):
    HostDevice(find_compiler())(functions.replace("return -X", "return X"), launch, device)


@pytest.mark.parametrize(("launcher", "cause"), [(failing, "no driver"), (wrong, "differs")])
def test_a_kernel_that_fails_or_differs_gives_way_to_torch(launcher, cause):
    op = onnxforge.Builder(21)
    model = onnxforge.load(op.finish(op.Exp(op.Neg(op.input("x", "float", [5])))))
    optimized, x = tuned(model, launcher=launcher, checked=True), torch.arange(5.0)
    with pytest.warns(UserWarning, match=f"kernel for neg, exp is not used: .*{cause}"):
        assert torch.equal(optimized(x), (-x).exp())
    assert torch.equal(optimized(x + 1), (-x - 1).exp())
