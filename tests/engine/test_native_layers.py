"""Each C++ layer against torch in double precision, at sizes that the fuzzer does not reach."""

import ctypes
import functools
import math

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn

import onnxforge
from onnxforge.engine.cpu import compiling
from tuned import IS_X86, emulated, needs_compiler, plans, torch_calls, tuned

pytestmark = needs_compiler
BUILDS = ["g++", *["g++ -O1 -march=x86-64", emulated("sapphirerapids")] * IS_X86]
few = settings(max_examples=25)
channels = st.sampled_from([1, 3, 16, 17, 24, 40, 70])
small = st.integers(1, 3)


@pytest.fixture(params=BUILDS, autouse=True, scope="module")
def build(request):
    threads = torch.get_num_threads()
    torch.set_num_threads(1 + BUILDS.index(request.param))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CXX", request.param)
        yield
    torch.set_num_threads(threads)


class Calls(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


class Residual(nn.Module):
    """A layer with an epilogue that reads a second tensor."""

    def __init__(self, layer):
        super().__init__()
        self.layer = layer

    def forward(self, x):
        return self.layer(x).tanh() * self.layer(x * 2.0)


def check(module, *inputs, native=True, tolerance=2e-5):
    optimized = tuned(module)
    actual = optimized(*inputs)
    assert plans(optimized) and (not native or torch_calls(optimized) == [])
    wide = [x.double() if x.is_floating_point() else x for x in inputs]
    expected = module.double()(*wide).detach()
    scale = max(1, expected.nan_to_num(0, 0, 0).abs().max())
    torch.testing.assert_close(
        actual.double(), expected, rtol=0, atol=tolerance * scale, equal_nan=True
    )
    return optimized


def noise(*shape):
    return torch.randn(shape, generator=torch.manual_seed(0))


@few
@given(
    st.sampled_from([1, 5, 6, 13, 200, 401]),
    channels,
    st.sampled_from([1, 9, 64, 300]),
    st.booleans(),
)
def test_linear(rows, depth, columns, bias):
    check(Residual(nn.Linear(depth, columns, bias)), noise(2, rows, depth))


@pytest.mark.parametrize(
    ("layer", "shape"),
    [
        (lambda: nn.Linear(64, 128), (128, 64)),
        (lambda: nn.Linear(421, 151, bias=False), (119, 421)),
        (lambda: nn.Linear(90, 600), (2, 190, 90)),
        (lambda: nn.Conv2d(47, 144, 3, stride=2, padding=1), (1, 47, 22, 22)),
    ],
)
def test_blocks_for_the_matrix_registers_keep_every_digit_of_a_float(layer, shape):
    """Without any one of the six products of pieces, the error is several times this."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # More would cut the blocks too small.
    torch.manual_seed(0)
    try:
        check(layer(), noise(*shape), tolerance=1e-6)
    finally:
        torch.set_num_threads(threads)


@pytest.mark.parametrize("scale", [1e-36, 1e25])
def test_blocks_of_tiny_or_huge_floats(scale):
    x, weight = noise(256, 64) * scale, noise(64, 512) / scale
    check(Calls(torch.matmul), x, weight, tolerance=1e-6)


@pytest.mark.parametrize(("rows", "depth", "columns"), [(1, 256, 64), (2, 301, 150)])
def test_linear_of_single_rows(rows, depth, columns):
    check(Residual(nn.Linear(depth, columns)), noise(rows, depth))


@few
@given(st.integers(1, 2), channels, channels, st.data())
def test_convolution(rank, depth, columns, data):
    kernel, stride, dilation, pads = (data.draw(st.tuples(*[small] * rank)) for _ in range(4))
    groups = depth if depth >= 16 and data.draw(st.booleans()) else 1
    window = kernel, stride, [pad - 1 for pad in pads], dilation, groups
    layer = (nn.Conv1d, nn.Conv2d)[rank - 1](depth, columns if groups == 1 else depth, *window)
    sizes = data.draw(st.tuples(*[st.integers(7, 19)] * rank))
    check(Residual(layer), noise(data.draw(small), depth, *sizes))


@pytest.mark.parametrize(
    ("batch", "depth", "columns", "height", "width", "padding"),
    [
        (1, 24, 24, 14, 14, 1),
        (3, 33, 70, 9, 18, 0),
        (2, 24, 41, 45, 38, 2),
        (1, 96, 128, 13, 65, 1),
    ],
)
def test_winograd(batch, depth, columns, height, width, padding):
    layer = nn.Conv2d(depth, columns, 3, padding=padding)
    check(Residual(layer), noise(batch, depth, height, width), tolerance=5e-5)


@pytest.mark.parametrize(
    ("batch", "depth", "columns", "length", "taps", "dilation", "padding"),
    [
        (1, 24, 32, 170, 2, 1, 0),
        (2, 33, 48, 500, 3, 5, 5),
        (1, 24, 144, 125, 4, 1, 1),
        (1, 40, 32, 333, 5, 2, 20),
        (2, 24, 32, 401, 7, 12, 36),
        (1, 24, 32, 600, 9, 1, 0),
        (1, 24, 32, 131, 11, 3, 15),
    ],
)
def test_winograd_along_one_axis(batch, depth, columns, length, taps, dilation, padding):
    layer = nn.Conv1d(depth, columns, taps, dilation=dilation, padding=padding)
    optimized = check(Residual(layer), noise(batch, depth, length))
    assert plans(optimized)[0].native["line_winograd"] == 2


@few
@given(st.sampled_from([3, 5, 7]), st.sampled_from([16, 21, 600]), st.integers(1, 2), st.data())
def test_depthwise_convolution(taps, depth, stride, data):
    window = (data.draw(small), taps), (data.draw(small), stride), data.draw(st.integers(0, 3))
    width = data.draw(st.sampled_from([7, 10, 12, 33]))
    check(Residual(nn.Conv2d(depth, depth, *window, groups=depth)), noise(2, depth, 5, width))


@few
@given(st.integers(1, 2), channels, channels, st.data())
def test_transposed_convolution(rank, depth, columns, data):
    kernel = data.draw(st.tuples(*[st.integers(1, 5)] * rank))
    stride, pads = (data.draw(st.tuples(*[small] * rank)) for _ in range(2))
    extra = [data.draw(st.integers(0, step - 1)) for step in stride]
    kind = (nn.ConvTranspose1d, nn.ConvTranspose2d)[rank - 1]
    layer = kind(depth, columns, kernel, stride, [pad - 1 for pad in pads], extra)
    check(layer, noise(2, depth, *(6, 7)[:rank]), native=False)


@few
@given(st.sampled_from([16, 21, 50]), st.integers(2, 3), small, st.integers(0, 1), st.booleans())
def test_pooling(depth, kernel, stride, padding, ceil):
    x = noise(2, depth, 9, 12)
    check(nn.AvgPool2d(kernel, stride), x)
    x[0, 3, 4, 4] = math.nan
    check(nn.MaxPool2d(kernel, stride, padding, ceil_mode=ceil), x)
    check(nn.MaxPool1d(kernel, stride, padding, 2, ceil_mode=ceil), x[:, :, 4])


@few
@given(st.sampled_from([1, 7, 100]), st.sampled_from([1, 9, 130]), channels, st.data())
def test_attention(queries, keys, depth, data):
    query = noise(2, queries, 3, depth).transpose(1, 2)
    key, value = (
        noise(2, 3, depth, keys).transpose(2, 3),
        noise(2, 3, keys, data.draw(channels)) + 1,
    )
    shape = data.draw(st.sampled_from([(queries, keys), (2, 1, 1, keys), (1, 3, queries, 1)]))
    masks = [[], [noise(*shape)], [noise(*shape) > 0], [noise(*shape).relu().log()]]
    check(
        Calls(F.scaled_dot_product_attention), query, key, value, *data.draw(st.sampled_from(masks))
    )


@pytest.mark.parametrize("queries", [1, 3, 50])
@pytest.mark.parametrize(("keys", "depth"), [(1, 16), (137, 80), (20, 5)])
def test_attention_of_groups(queries, keys, depth):
    query, key = noise(2, 6, queries, depth), noise(2, 2, keys, depth).flip(2)
    attend = Calls(functools.partial(F.scaled_dot_product_attention, enable_gqa=True))
    check(attend, query, key, key.flip(1) + 1, noise(queries, keys))


@few
@given(st.sampled_from([1, 4, 5, 100]), channels, st.sampled_from([1, 17, 80]), st.data())
def test_products_of_two_inputs(rows, depth, columns, data):
    heads = st.sampled_from([(), (3,), (2, 1), (2, 3)])
    left, right = noise(*data.draw(heads), rows, depth), noise(*data.draw(heads), depth, columns)
    check(Calls(torch.matmul), left, right)
    check(Calls(lambda a, b: a @ b.mT), left, right.mT.contiguous())


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 2, 0)])
@pytest.mark.parametrize(
    "function",
    [
        lambda x: x.softmax(1),
        lambda x: (x * 200.0).softmax(-1),
        lambda x: F.layer_norm(x + 3.0, x.shape[-1:]),
        lambda x: F.layer_norm(x, x.shape[1:], x[0], x[1]),
        lambda x: F.rms_norm(x, x.shape[-1:]),
        lambda x: F.rms_norm(x, x.shape[1:], x[0], 0.5),
        lambda x: torch.cat([x[:, :0], x], 1),
        lambda x: x.sum(1),
        lambda x: x.mean((0, 2), keepdim=True),
        lambda x: x.amax(-1),
        lambda x: x.sum(),
        lambda x: torch.cat([x, x[:, 1:] * x[:, :1]], 1),
        lambda x: torch.stack([x, x], -1).flatten(1),
        lambda x: F.pad(x, (1, 0, 2, 3), value=4),
        lambda x: F.pad(x, (2, 1), mode="reflect"),
        lambda x: x.flip(0, 2),
        lambda x: F.interpolate(x[None], scale_factor=(3, 2)),
    ],
)
def test_rows_and_joins(function, order):
    check(Calls(function), noise(3, 600, 37).permute(order), tolerance=1e-4)


def test_the_activations_of_any_module():
    kinds = nn.ReLU, nn.GELU, nn.SiLU, nn.Hardsigmoid, nn.Hardswish, nn.ReLU6
    check(nn.Sequential(*(kind() for kind in kinds)), noise(50, 9) * 9)
    for layer in (*(kind() for kind in kinds), nn.GELU("tanh")):
        check(layer, torch.tensor([-7, -2.5, -0.1, 0, 1, 4, 9, math.nan]))
    check(Calls(lambda x: (x**2).sqrt() / x.exp().rsqrt()), noise(99))


@pytest.mark.parametrize("is_subscript", [False, True])
def test_lookups_check_their_indices(is_subscript):
    lookup = Calls((lambda table, i: table[i]) if is_subscript else lambda t, i: F.embedding(i, t))
    optimized, table = tuned(lookup), noise(7, 5).t()
    for indices in ([[0, 4]], [[1, 1]], [[-5, -1]] if is_subscript else [[3, 2]]):
        assert torch.equal(optimized(table, torch.tensor(indices)), table[torch.tensor(indices)])
    for index in (5, -6 if is_subscript else -1):
        with pytest.raises(IndexError):
            optimized(table, torch.tensor([[0, index]]))
    assert [(plan.runs, plan.by_torch) for plan in plans(optimized)] == [(3, {})]


@pytest.mark.parametrize(("steps", "bias"), [(1, True), (3, False)])
def test_short_lstm(steps, bias):
    layer, x = nn.LSTM(20, 33, bias=bias), noise(steps, 2, 20)
    optimized = tuned(nn.Sequential(layer))
    torch.testing.assert_close(optimized(x), layer(x))
    assert plans(optimized) and torch_calls(optimized) == []


@few
@given(st.sampled_from([1, 7, 130]), st.sampled_from([4, 36, 2052]), channels, st.data())
def test_dynamic_integer_products_are_exact(rows, depth, columns, data):
    dtype, zero = data.draw(
        st.sampled_from([("int8", 0), ("int8", -3), ("uint8", 255), ("uint8", None)])
    )
    generator, limits = np.random.default_rng(0), np.iinfo(dtype)
    weight = generator.choice([limits.min, limits.max, 5], (depth, columns)).astype(dtype)
    zero = weight[0] if zero is None else np.array(zero, dtype)
    op = onnxforge.Builder(21)
    codes, scale, own_zero = op.DynamicQuantizeLinear(op.input("x", "float", [rows, depth]))
    model = onnxforge.load(op.finish(op.MatMulInteger(codes, weight, own_zero, zero), scale))
    optimized, x = tuned(model), noise(rows, depth).clamp(-1, 2)
    torch.testing.assert_close(optimized(x), model(x), rtol=0, atol=0)
    assert plans(optimized) and torch_calls(optimized) == []


@pytest.mark.parametrize(("depth", "columns"), [(64, 32), (192, 352), (128, 100)])
def test_byte_products_in_matrix_registers_are_exact(depth, columns):
    weight = np.random.default_rng(0).integers(-128, 128, (depth, columns), np.int8)
    op = onnxforge.Builder(21)
    codes, _, zero = op.DynamicQuantizeLinear(op.input("x", "float", ["rows", depth]))
    model = onnxforge.load(op.finish(op.MatMulInteger(codes, weight, zero)))
    optimized = tuned(model)
    for rows in (16, 17, 15, 47, 200, 401):
        assert torch.equal(optimized(x := noise(rows, depth)), model(x))
    assert len(plans(optimized)) == 2 and torch_calls(optimized) == []


@pytest.mark.parametrize("name", ["exp", "tanh", "erf"])
def test_vectorized_functions_are_within_three_units_in_the_last_place(name):
    source = f'extern "C" void all(float* x, long n) {{ while (n--) x[n] = {name}(x[n]); }}'
    library = compiling.elementwise_library(compiling.find_compiler(), source)
    x = torch.arange(-(2**31), 2**31, 4099).int().view(torch.float32)
    x = torch.cat([x, torch.tensor([math.inf, -math.inf, 0])])
    expected = getattr(x.double(), name)().float()
    library.all(ctypes.c_void_p(x.data_ptr()), ctypes.c_long(len(x)))
    assert torch.equal(x.isnan(), expected.isnan())
    assert (x.view(torch.int32) - expected.view(torch.int32))[~x.isnan()].abs().max() <= 3
