"""What a plan for a GPU fuses. Without a GPU, its kernels run as host C++."""

import copy
from dataclasses import dataclass, field
from functools import partial

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from gpus import DEVICE, Gpu, compile_for_gpus, with_graphs
from onnxforge.engine.agreement import without_tf32
from onnxforge.engine.cuda import graphs
from tuned import needs_compiler, plans

pytestmark = [
    pytest.mark.filterwarnings("error:.*(not used|falls back|not replayed)"),
    *[needs_compiler] * (DEVICE == "cpu"),
]
torch.manual_seed(0)


class Function(nn.Module):
    def __init__(self, function, *layers):
        super().__init__()
        self.function, self.layers = function, nn.ModuleList(layers)

    def forward(self, *inputs):
        return self.function(*self.layers, *inputs)


def rotate(x, cos, sin):
    first, second = x.transpose(1, 2).chunk(2, -1)
    return x.transpose(1, 2) * cos + torch.cat([-second, first], -1) * sin


def rotate_neighbours(x, cos, sin):
    return x * cos + torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2) * sin


def rotate_a_part(x, cos, sin):
    a, b, rest = x.split([4, 4, 2], -1)
    return torch.cat([torch.cat([a * cos - b * sin, b * cos + a * sin], -1), rest], -1)


def attention_inputs(query, key, value, x):
    return (query(x) * 2).relu(), key(x).sum(), value(x).tanh()


def pre_norm(norm, x, y):
    total = x + y
    return norm(total), total


def heads_merged(out, x, zeros):
    """As the guard of `ops.safe_attention` has it, with grouped heads."""
    batch, heads, _, depth = zeros.shape
    repeated = zeros.unsqueeze(2).expand(batch, heads, 2, 1, depth).flatten(1, 2)
    return out((x + repeated).transpose(1, 2).flatten(2))


def bottleneck(first, norm, second, x):
    x = F.max_pool2d(norm(first(x)).relu(), 2)
    return (second(x) + x).relu().mean((2, 3))


@dataclass
class Case:
    module: nn.Module
    shapes: list
    """In which `b` and `n` stand for sizes."""
    native: dict
    dtype: torch.dtype = torch.float32
    by_torch: dict = field(default_factory=dict)
    """The counts of some calls."""

    def __post_init__(self):
        with torch.no_grad():
            for x in (*self.module.parameters(), *self.module.buffers()):
                x.copy_(torch.rand(x.shape) * 0.5 + 0.1 if x.ndim == 1 else x)
        self.module = self.module.eval().to(self.dtype).requires_grad_(False)
        sizes = [{"b": 2, "n": 3}, {"b": 3, "n": 5}, {"b": 5, "n": 2}, {"b": 1, "n": 4}]
        self.calls = [
            [torch.randn([each.get(n, n) for n in shape]).to(self.dtype) for shape in self.shapes]
            for each in sizes
        ]


HALF, BRAIN = torch.float16, torch.bfloat16
ONE_JOIN = {"joined_chains": 1}
CASES = {
    "sum and LayerNorm": Case(
        Function(lambda norm, x, y: norm(x + y.transpose(0, 1)), nn.LayerNorm(200)),
        [("b", "n", 200), ("n", "b", 200)],
        {"residual_norm": 1},
    ),
    "sum and RMSNorm": Case(
        Function(pre_norm, nn.RMSNorm(72, 1e-6)), [("n", 72)] * 2, {"residual_norm": 1}, BRAIN
    ),
    "rows longer than a block": Case(
        Function(pre_norm, nn.LayerNorm(601, elementwise_affine=False)),
        [("b", 601)] * 2,
        {"residual_norm": 1},
        HALF,
    ),
    "a sum that broadcasts": Case(
        Function(pre_norm, nn.LayerNorm(8)), [("n", 8), (8,)], {"chain": 1}
    ),
    "rotary halves": Case(Function(rotate), [("b", "n", 3, 16), *[("n", 16)] * 2], ONE_JOIN, HALF),
    "rotary neighbours": Case(Function(rotate_neighbours), [("b", 6), (6,), (6,)], ONE_JOIN),
    "rotary part": Case(Function(rotate_a_part), [("b", "n", 10), *[("n", 4)] * 2], ONE_JOIN),
    "pieces of sizes that vary": Case(
        Function(lambda x, y, z: (torch.cat([x, y]) * z).relu()),
        [("b", 4), ("n", 4), (4,)],
        ONE_JOIN,
    ),
    "chains around a transpose": Case(
        Function(lambda x, scale, y: (x * scale).permute(2, 0, 1) + y),
        [("b", "n", 4), (4,), (4, "b", "n")],
        {"chain": 1},
    ),
    "a chain between copies": Case(
        Function(heads_merged, nn.Linear(32, 3)),
        [("b", 4, "n", 8), ("b", 2, 1, 8)],
        {"chain": 1},
    ),
    "query, key and value": Case(
        Function(attention_inputs, nn.Linear(8, 16), nn.Linear(8, 8, False), nn.Linear(8, 8)),
        [("b", "n", 8)],
        {"chain": 2},
        by_torch={"linear": 1},
    ),
    "gated MLP": Case(
        Function(lambda a, b, x: F.silu(a(x)) * b(x), *(nn.Linear(4, 8, False) for _ in "ab")),
        [("n", 4)],
        {"chain": 1},
        BRAIN,
        {"linear": 1},
    ),
    "layers that would not be aligned": Case(
        Function(lambda a, b, x: a(x) * b(x), nn.Linear(4, 6), nn.Linear(4, 6)),
        [("n", 4)],
        {"chain": 1},
        by_torch={"linear": 2},
    ),
    "convolutions": Case(
        Function(bottleneck, nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8), nn.Conv2d(8, 8, 1)),
        [("b", 3, 8, 6)],
        {"chain": 2},
        HALF,
        {"batch_norm": 0},
    ),
}


@pytest.fixture(scope="module")
def gpu():
    gpu = Gpu()
    gpu.prepare((case.module, case.calls) for case in CASES.values())
    with without_tf32():
        yield gpu


@pytest.fixture
def without_graphs(monkeypatch):
    monkeypatch.setattr(graphs, "has_graphs", lambda device: False)


def on_gpu(inputs):
    return [x.to(DEVICE) for x in inputs]


def assert_close(actual, expected, dtype=torch.float32):
    tolerance = {torch.float32: 2e-5, HALF: 4e-3, BRAIN: 3e-2}[dtype]
    torch.testing.assert_close(actual, expected, rtol=tolerance, atol=tolerance, equal_nan=True)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_one_fused_plan_gives_torchs_results_at_any_size(gpu, case):
    optimized = gpu.optimized(case.module)
    for inputs in map(on_gpu, case.calls):
        assert_close(optimized(*inputs), case.module(*inputs), case.dtype)
    assert [plan.runs for plan in plans(optimized)] == [1, 3]
    for plan in plans(optimized):
        assert plan.native == case.native and not {"cat", "stack"} & {*plan.by_torch}
        assert {name: plan.by_torch.get(name, 0) for name in case.by_torch} == case.by_torch


@pytest.mark.parametrize("name", ["sum and LayerNorm", "sum and RMSNorm"])
def test_a_norm_keeps_what_is_not_finite_in_its_row_and_a_large_mean_out(gpu, name):
    case = CASES[name]
    optimized, (x, y) = gpu.optimized(case.module), on_gpu(copy.deepcopy(case.calls[0]))
    optimized(x, y)
    rows = x.flatten(0, -2)
    rows[0, 5], rows[1, 0] = torch.inf, torch.nan
    rows[2] += 50
    assert_close(optimized(x, y), case.module(x, y), case.dtype)


def watched(gpu, name, call):
    """For each torch call of a case's plan: its name, its first operand and its result."""
    case, seen = CASES[name], []
    optimized, inputs = gpu.optimized(case.module), on_gpu(case.calls[call])
    optimized(*inputs)
    (plan,) = next(iter(optimized.forward.families.values())).plans

    def noting(name, function, /, **arguments):
        seen.append((name, next(iter(arguments.values())), result := function(**arguments)))
        return result

    for each, _ in plan.program._steps:
        each.function = partial(noting, each.name, each.function)
    optimized(*inputs)
    return seen


@pytest.mark.parametrize("call", [0, 3])
def test_no_reshape_beside_a_chain_copies(gpu, without_graphs, call):
    seen = watched(gpu, "a chain between copies", call)
    moved = [x.data_ptr() != y.data_ptr() for name, x, y in seen if name == "reshape"]
    assert len(moved) > 2 and not any(moved)


@pytest.mark.parametrize("call", [0, 3])
def test_the_channels_stay_last_between_convolutions(gpu, without_graphs, call):
    seen = watched(gpu, "convolutions", call)
    strides = [(name, y.stride(1)) for name, _, y in seen if y.ndim == 4]
    assert strides == [(name, 1) for name in ("conv2d", "chain", "max_pool2d", "conv2d", "chain")]


def test_graphs_serve_sizes_that_repeat_and_their_results_stay_valid(gpu):
    case = CASES["sum and RMSNorm"]
    with with_graphs() as captured:
        optimized = gpu.optimized(case.module)
        calls = [[x * n for x in on_gpu(case.calls[n % 3])] for n in range(12)]
        results = [optimized(*inputs) for inputs in calls]
    assert_close(results, [case.module(*inputs) for inputs in calls], case.dtype)
    assert len(captured) == 3 and {plan.backend for plan in plans(optimized)} == {"CUDA graphs"}


@pytest.mark.parametrize(("layers", "is_captured"), [(1, False), (12, True)])
def test_large_inputs_are_copied_to_a_graph_that_saves_enough_calls(
    gpu, monkeypatch, layers, is_captured
):
    x = torch.randn(16, 16, device=DEVICE)
    monkeypatch.setattr(graphs, "ALWAYS_COPIED_BYTES", x.nbytes)
    monkeypatch.setattr(graphs, "COPIED_BYTES_PER_CALL", x.nbytes // 4)
    model = nn.Sequential(*(nn.Softmax(n % 2) for n in range(layers)))
    with with_graphs() as captured:
        optimized = gpu.optimized(model)
        for n in range(4):
            assert_close(optimized(x * n), model(x * n))
    assert len(captured) == is_captured


@pytest.mark.skipif(DEVICE != "cpu", reason="the others have compiled them")
def test_the_kernels_compile_for_gpus(gpu):
    gpu.spy.sources.clear()
    for case in CASES.values():
        gpu.optimized(case.module)(*case.calls[0])
    compile_for_gpus(gpu.spy.sources)
