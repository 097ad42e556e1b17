"""Packed products and decoding steps for a GPU. Without one, their kernels run as host C++."""

import copy

import numpy as np
import onnx
import pytest
import torch
import torch.nn.functional as F

import onnxforge
from decoders import built, traced
from gpus import DEVICE, Gpu, compile_for_gpus, with_graphs
from harness import floats
from onnxforge.engine import rooms
from onnxforge.engine.agreement import without_tf32
from onnxforge.engine.cuda import attention, packed
from onnxforge.engine.cuda.driver import launch_on_gpu
from packed import block_model
from tuned import needs_compiler, plans

pytestmark = [
    pytest.mark.filterwarnings("error:.*(not used|falls back|not replayed)"),
    *[needs_compiler] * (DEVICE == "cpu"),
]


@pytest.fixture(scope="module")
def gpu():
    gpu = Gpu()
    with without_tf32(), torch.no_grad():
        yield gpu
    if gpu.spy:
        templates = [x for x in gpu.spy.sources if "ChainArgument" not in x]
        compile_for_gpus({x.partition("<")[0]: x for x in templates}.values())


@pytest.mark.parametrize(
    ("layout", "rows", "dtype"),
    [
        ((576, 11, 4, 32, False), 1, torch.float32),
        ((40, 3, 4, 16, True), 3, torch.float16),
        ((160, 9, 8, 32, True), 11, torch.float32),
        ((304, 8, 2, 64, True), 2, torch.bfloat16),
    ],
    ids=str,
)
def test_a_product_with_blocks_is_exact(gpu, layout, rows, dtype):
    file, weight, bias = block_model(*layout)
    optimized = gpu.optimized(onnxforge.load(file).to(dtype))
    x = torch.from_numpy(floats(rows * layout[0] + 1)).to(DEVICE, dtype)[1:]  # Not aligned.
    x = x.reshape(rows, -1)
    expected = np.tanh(x.double().cpu().numpy() @ weight.T + bias)
    tolerance = max(2e-6, 2 * torch.finfo(dtype).eps)
    np.testing.assert_allclose(optimized(x).double().cpu(), expected, atol=tolerance)
    assert [plan.native["block_product"] for plan in plans(optimized)] == [1]


def test_many_rows_and_partial_words_are_left_to_torch(gpu):
    for depth, rows in ((41, 1), (32, packed.MAX_ROWS + 1)):
        before = gpu.spy and len(gpu.spy.sources)
        file, weight, bias = block_model(depth, 3, 4, 16)
        optimized, x = gpu.optimized(onnxforge.load(file)), floats(rows, depth)
        result = optimized(torch.from_numpy(x).to(DEVICE)).cpu()
        np.testing.assert_allclose(result, np.tanh(x @ weight.T + bias), atol=2e-6)
        assert not gpu.spy or "BlockProduct" not in "".join(gpu.spy.sources[before:])


@pytest.mark.parametrize(
    ("dtype", "depth", "rows", "zeros"),
    [(np.int8, 1040, 1, None), (np.uint8, 35, 9, [11]), (np.uint8, 24, 2, [])],
)
def test_a_product_of_bytes_is_exact(gpu, dtype, depth, rows, zeros):
    random, limits = np.random.default_rng(0), np.iinfo(dtype)
    weight = random.choice([limits.min, limits.max, 5], (depth, 11)).astype(dtype)
    zero = None if zeros is None else random.integers(0, 256, zeros, dtype)
    op = onnxforge.Builder(21)
    codes, scale, own_zero = op.DynamicQuantizeLinear(op.input("x", "float", [rows, depth]))
    model = onnxforge.load(op.finish(op.MatMulInteger(codes, weight, own_zero, zero), scale))
    optimized, x = gpu.optimized(model), torch.from_numpy(floats(rows, depth)).to(DEVICE)
    for given in (x, x.abs(), x * 0, x.index_fill(1, x.new_ones(1).long(), torch.nan)):
        torch.testing.assert_close(optimized(given), model(given), rtol=0, atol=0, equal_nan=True)
    assert [plan.native for plan in plans(optimized)] == [{"quantize": 1, "byte_product": 1}]


@pytest.mark.parametrize(
    ("dtype", "mask_type", "depth", "width", "length"),
    [(torch.float32, torch.bool, 40, 70, 19), (torch.float16, torch.float16, 8, 8, 3)],
)
def test_attention_over_a_room_is_torchs(gpu, monkeypatch, dtype, mask_type, depth, width, length):
    """With hidden rows, values that are not finite, and more blocks than there are keys for."""
    monkeypatch.setattr(attention, "MAX_SPLITS", 2)
    torch.manual_seed(0)
    query, key = (torch.randn(2, 1, n, depth).to(DEVICE, dtype).transpose(1, 2) for n in (4, 2))
    value = torch.randn(2, 2, 1, 2 * width).to(DEVICE, dtype)[..., ::2]
    keys, values = (torch.randn(2, 2, 2, 32, n).to(DEVICE, dtype) for n in (depth, width))
    keys[:, :, :, length - 1 :] = values[:, :, :, length - 1 :] = torch.nan
    values[0, 1, 1, 1, 3] = torch.inf
    visible = (torch.rand(2, 4, 1, length) < 0.7).to(DEVICE)
    visible[0, 1], visible[1, :, :, 1] = False, True
    bias = torch.where(visible, torch.rand(length).to(DEVICE), -torch.inf)
    mask = visible if mask_type == torch.bool else bias.to(mask_type)

    locators = [attention.Locator() for _ in range(3)]
    views = keys[..., :length, :], values[..., :length, :], mask
    located = [locate(x) for locate, x in zip(locators, views, strict=True)]
    kernel = attention.CachedAttention(*locators, (1, 0), 0.3, gives_zeros=True)
    (result, zeros), launches = kernel.launches(query, key, value, located)
    for launch in launches:
        (gpu.spy or launch_on_gpu)("", launch, query.device)

    all_keys, all_values = views[0][1], views[1][0]
    assert torch.equal(all_keys[:, :, -1:], key) and torch.equal(all_values[:, :, -1:], value)
    assert keys[0, :, :, length - 1 :].isnan().all() and keys[1, :, :, length:].isnan().all()
    operands = [x.cpu().double() for x in (query, all_keys, all_values)]
    plain_mask = mask.cpu() if mask_type == torch.bool else mask.cpu().double()
    expected = F.scaled_dot_product_attention(*operands, plain_mask, scale=0.3, enable_gqa=True)
    torch.testing.assert_close(result.cpu(), expected.to(dtype))
    torch.testing.assert_close(zeros, (all_values * 0).sum(-2, keepdim=True), equal_nan=True)


def with_weights_that_are_never_nan(file):
    """As torch's exporter writes attention."""
    file, nodes = copy.deepcopy(file), []
    file.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(0), "nothing"))
    for node in file.graph.node:
        nodes.append(node)
        if node.op_type == "Softmax":
            name = node.output[0]
            node.output[0] = raw = f"{name}_raw"
            nodes.append(onnx.helper.make_node("IsNaN", [raw], [f"{name}_nan"]))
            nodes.append(onnx.helper.make_node("Where", [f"{name}_nan", "nothing", raw], [name]))
    nodes = copy.deepcopy(nodes)
    file.graph.ClearField("node")
    file.graph.node.extend(nodes)
    return file


def step(model, tokens, cache, hidden=0):
    """The first `hidden` tokens are padding."""
    (batch, length), start = tokens.shape, cache.length
    places = torch.arange(start + length, device=DEVICE).expand(batch, -1)
    inputs = {
        "input_ids": tokens.to(DEVICE),
        "attention_mask": (places >= hidden).long(),
        "position_ids": places[:, start:],
    }
    return model.decode(*(inputs[name] for name in model.input_names if name in inputs), cache)


def assert_same_steps(optimized, model, prompt, count, hidden=0):
    ours, plain = optimized.new_cache(), model.new_cache()
    for tokens in (prompt, *([n] for n in range(count))):
        given = torch.tensor([tokens])
        results = step(optimized, given, ours, hidden), step(model, given, plain, hidden)
        torch.testing.assert_close(*results, rtol=1e-4, atol=1e-4)
    torch.testing.assert_close(*([vars(x) for x in cache] for cache in (ours, plain)))


@pytest.fixture
def small_grids(monkeypatch):
    monkeypatch.setattr(rooms, "MIN_CAPACITY", 4)
    monkeypatch.setattr(attention, "MAX_SPLITS", 1)


@pytest.mark.parametrize(
    ("file", "hidden"),
    [(lambda: built(True), 0), (lambda: with_weights_that_are_never_nan(traced()[1]), 1)],
    ids=["int4", "masked"],
)
def test_one_graph_serves_every_length_room_and_prompt(gpu, small_grids, file, hidden):
    model = onnxforge.load(file())
    with with_graphs() as captured:
        optimized = gpu.optimized(model)
        assert_same_steps(optimized, model, [3, 9], 7, hidden)  # Through rooms of 4, 8 and 16.
        assert_same_steps(optimized, model, [5, 4, 6], 2, hidden)
    plan = plans(optimized)[1]
    assert (plan.backend, plan.runs, len(captured)) == ("CUDA graphs", 9, 1)
    assert plan.native["cached_attention"] == 3 and "append" not in plan.by_torch
    assert DEVICE != "cpu" or captured[0].replays == 7


def test_a_step_whose_attention_is_left_to_torch_is_not_captured(gpu, small_grids, monkeypatch):
    model, right = onnxforge.load(built(False)), attention._token
    monkeypatch.setattr(attention, "_token", lambda x: right(x.flip(-1)))
    with with_graphs() as captured, pytest.warns(UserWarning, match="append.* is not used"):
        assert_same_steps(gpu.optimized(model), model, [3, 9], 4)
    assert not captured


def test_a_query_of_more_rows_than_its_cache_is_left_to_torch(gpu, small_grids):
    """The kernel would read beyond the room, which on a GPU ends the process's use of it."""
    model = onnxforge.load(built(False))

    def decode(self, input_ids, attention_mask, cache):
        x = F.embedding(input_ids, self.lm_head.weight)[:, None]
        keys, values = cache[0].append(x[..., :16], x[..., 16:])
        return F.scaled_dot_product_attention(torch.cat([x, -x])[..., 8:24], keys, values)

    type(model).decode = decode
    optimized = gpu.optimized(model)
    assert_same_steps(optimized, model, [3], 1)
    assert ["cached_attention" in plan.native for plan in plans(optimized)] == [False, False]
