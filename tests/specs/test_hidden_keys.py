"""Attention over keys that hold NaN, an infinity or a huge number, and over a shared cache."""

import numpy as np
import pytest
import torch

import onnxforge
from harness import (
    assert_gives,
    assert_same,
    floats,
    run_onnxruntime,
    run_reference,
    single_node,
    source_of,
)
from tuned import plans, tuned

LOWEST = np.finfo(np.float32).min
CAUSAL = np.tri(4, dtype=bool)
QUERY, KEY, VALUE = (floats(1, 2, 4, 8, seed=seed) for seed in range(3))


def spoiled(x, number):
    x = x.copy()
    x[..., -1, 0] = number
    return x


def attention_graph(masking, fill, is_guarded):
    op = onnxforge.Builder(17)
    query, key, value = (op.input(name, "float", [1, 2, "length", 8]) for name in "qkv")
    keep, fill = op.input("keep", "bool", ["length", "length"]), np.float32(fill)
    scores = op.MatMul(query, op.Transpose(key, perm=[0, 1, 3, 2]))
    scores = op.Mul(scores, op.Constant(value_float=0.5))
    if masking == "keep":
        scores = op.Where(keep, scores, fill)
    elif masking == "drop":
        scores = op.Where(op.Not(keep), fill, scores)
    else:
        scores = op.Add(scores, op.Where(keep, np.float32(0), fill))
    weights = op.Softmax(scores, axis=-1)
    if is_guarded:
        weights = op.Where(op.IsNaN(weights), np.float32(0), weights)
    return op.finish(op.MatMul(weights, value))


@pytest.mark.parametrize("is_guarded", [False, True])
@pytest.mark.parametrize(
    ("masking", "fill"), [("keep", -np.inf), ("drop", LOWEST), ("keep", -1e30), ("add", -np.inf)]
)
def test_fused_attention_gives_what_its_graph_gives(masking, fill, is_guarded):
    model = attention_graph(masking, fill, is_guarded)
    assert "attention(" in source_of(model) and "softmax" not in source_of(model)
    module = onnxforge.load(model).requires_grad_(False)
    optimized = tuned(module)
    example = tuple(map(torch.from_numpy, (QUERY, KEY, VALUE, CAUSAL)))
    exported = torch.export.export(module, example).module()
    one_blind = CAUSAL & np.array([[True], [False], [True], [True]])
    keys = [KEY, *(spoiled(KEY, number) for number in (np.nan, np.inf, -np.inf, 1e35))]
    operands = [(key, VALUE) for key in keys] + [(KEY, spoiled(VALUE, np.nan))]
    for key, value in operands:
        for keep in (CAUSAL, one_blind):
            inputs = QUERY, key, value, keep
            (expected,) = run_reference(model, *inputs)
            for run in (module, optimized, exported):
                assert_same(run(*map(torch.from_numpy, inputs)).numpy(), expected, atol=1e-5)
    assert plans(optimized)


def test_a_hidden_nan_has_no_effect():
    model, keep = attention_graph("keep", -np.inf, False), np.tile(np.arange(4) < 3, (4, 1))
    (clean,) = run_onnxruntime(model, QUERY, KEY, VALUE, keep)
    assert_gives(model, [QUERY, spoiled(KEY, np.nan), VALUE, keep], clean, atol=1e-5)


@pytest.mark.parametrize("softcap", [0.0, 2.0])
@pytest.mark.parametrize(("mask", "is_causal"), [(CAUSAL, 0), (None, 1)])
def test_the_standard_attention_adds_its_mask_and_so_hides_no_nan(mask, is_causal, softcap):
    options = {"is_causal": is_causal, "softcap": softcap, "opset": 23}
    model, inputs = single_node("Attention", QUERY, spoiled(KEY, np.nan), VALUE, mask, **options)
    assert_gives(model, inputs, np.full_like(QUERY, np.nan))


def group_query(*operands, **options):
    options |= {"num_heads": 2, "kv_num_heads": 1, "_domain": "com.microsoft", "_outputs": 3}
    return single_node("GroupQueryAttention", *operands, **options)


@pytest.mark.parametrize("softcap", [0.0, 2.0])
@pytest.mark.parametrize("last", [2, 3])
def test_group_query_attention_ignores_later_keys_and_padding(last, softcap):
    key, value = spoiled(KEY[:, 0], np.nan), VALUE[:, 0]
    value = spoiled(value, np.nan) if last == 2 else value
    operands = floats(1, 4, 16), key, value, None, None, np.int32([last]), np.int32(4)
    model, inputs = group_query(*operands, softcap=softcap)
    expected = run_onnxruntime(model, *inputs)
    assert np.isfinite(expected[0][:, :3]).all()
    assert_gives(model, inputs, *expected, atol=1e-5)


@pytest.mark.parametrize("options", [{}, {"do_rotary": 1}, {"local_window_size": 2}])
@pytest.mark.parametrize(
    ("length", "last", "room"), [(1, [3], 4), (1, [3, 1], 6), (4, [3, 3], 4), (2, [4], 7)]
)
def test_group_query_attention_over_the_cache_of_another_layer(length, last, room, options):
    batch, total = len(last), np.int32(max(last) + 1)
    caches = [floats(batch, 1, room, 16, seed=seed) for seed in (1, 2)]
    empty, angles = floats(batch, 0, 16), (np.cos(floats(9, 8)), np.sin(floats(9, 8)))
    operands = floats(batch, length, 32), empty, empty, *caches, np.int32(last), total
    model, inputs = group_query(*operands, *angles * ("do_rotary" in options), **options)
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)


@pytest.mark.parametrize("last", [[3], [3, 2]])
def test_a_value_that_has_left_the_window_has_no_effect(last):
    batch = len(last)
    new = floats(batch, 1, 16), floats(batch, 1, 8, seed=1), floats(batch, 1, 8, seed=2)
    past_key, past_value = floats(batch, 1, 3, 8, seed=3), floats(batch, 1, 3, 8, seed=4)
    operands = *new, past_key, past_value, np.int32(last), np.int32(4)
    model, inputs = group_query(*operands, local_window_size=2)
    y, keys, values = run_onnxruntime(model, *inputs)
    inputs[4][:, :, 0] = values[:, :, 0] = np.nan
    assert_gives(model, inputs, y, keys, values, atol=1e-5)
