"""What only a GPU can show. `scripts/gpu` runs these."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import onnxforge
from kernel_cases import WITH_CUDA, kernel_cases
from onnxforge.api import instantiate
from onnxforge.calling.running import run_module
from scripts.models.demo import transformer_block
from tuned import plans, tuned

pytestmark = [
    pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"),
    pytest.mark.filterwarnings("error:.*(not used|falls back|not replayed)"),
]


@pytest.mark.parametrize("key", WITH_CUDA, ids=lambda key: key[1])
def test_kernels_match_the_reference(key):
    for expectation, conversion in kernel_cases(key):
        module = tuned(instantiate(conversion, "cuda"))
        expectation.compare(
            0, run_module(module, conversion.graph, expectation.case.inputs[0], "cuda")
        )


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.float16, torch.bfloat16])
def test_a_model_is_replayed_as_a_graph_at_each_size(dtype):
    model = onnxforge.load(transformer_block(), "cuda").to(dtype)
    optimized = tuned(model, checked=True)
    inputs = [torch.randn(2, n, 64, device="cuda", dtype=dtype) for n in (8, 8, 8, 5, 5, 5, 5, 8)]
    results = [optimized(x) for x in inputs]
    tolerance = 1e-3 if dtype.itemsize > 2 else 5e-2
    for x, result in zip(inputs, results, strict=True):
        torch.testing.assert_close(result, model(x).detach(), rtol=tolerance, atol=tolerance)
    assert [plan.backend for plan in plans(optimized)] == ["CUDA graphs"] * 2


def test_a_chain_is_one_launch():
    op = onnxforge.Builder(21)
    x = op.input("x", "float", ["n"])
    model = op.finish(op.Where(op.Less(op.Sin(x), x), op.Exp(x), op.Neg(x)))
    optimized, x = onnxforge.load(model, "cuda", optimize=True), torch.randn(2**24, device="cuda")
    optimized(x)
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        optimized(x)
        torch.cuda.synchronize()
    on_gpu = [e.name for e in profile.events() if e.device_type == torch.autograd.DeviceType.CUDA]
    assert on_gpu == ["fused_chain"]


def test_a_new_thread_can_launch_a_kernel():
    op = onnxforge.Builder(21)
    model = op.finish(op.Exp(op.Neg(op.input("x", "float", [2**24]))))
    optimized, x = onnxforge.load(model, "cuda", optimize=True), torch.randn(2**24, device="cuda")
    optimized(x)
    with ThreadPoolExecutor(1) as pool:
        torch.testing.assert_close(pool.submit(optimized, x).result(), (-x).exp())
