import numpy as np
import pytest
import torch
from torch import nn

import onnxforge
from harness import assert_gives, floats, run_onnxruntime, source_of
from onnxforge import Builder
from scripts.models.demo import transformer_block


def number(op, value):
    return op.Constant(value_float=value)


def gelu(op, x, half=0.5):
    gate = op.Add(op.Erf(op.Div(x, number(op, 2**0.5))), number(op, 1))
    return op.Mul(op.Mul(x, gate), number(op, half))


def layer_norm(op, x, axis=-1):
    centred = op.Sub(x, op.ReduceMean(x, axes=[axis]))
    variance = op.ReduceMean(op.Mul(centred, centred), axes=[axis])
    return op.Div(centred, op.Sqrt(op.Add(variance, op.initializer(np.float32(1e-5), "eps"))))


def attention(op, x, axis=-1):
    scores = op.Mul(op.MatMul(x, op.Transpose(x, perm=[0, 2, 1])), number(op, 0.5))
    return op.MatMul(op.Softmax(scores, axis=axis), x)


@pytest.mark.parametrize(
    ("build", "call", "is_expected"),
    [
        (gelu, "F.gelu(x", True),
        (lambda op, x: gelu(op, x, half=0.51), "gelu", False),
        (lambda op, x: op.Mul(op.Sigmoid(x), x), "F.silu(x)", True),
        (lambda op, x: op.Mul(op.Sigmoid(x), op.Neg(x)), "silu", False),
        (layer_norm, "F.layer_norm(x", True),
        (lambda op, x: layer_norm(op, x, axis=1), "ops.channel_layer_norm(x)", True),
        (lambda op, x: layer_norm(op, x, axis=0), "layer_norm", False),
        (attention, "ops.attention(x, x, x)", True),
        (lambda op, x: attention(op, x, axis=1), "attention", False),
    ],
)
def test_an_idiom_becomes_one_call_and_a_near_miss_does_not(build, call, is_expected):
    op = Builder(13)
    model = op.finish(build(op, op.input("x", "float", ["batch", 3, 4])))
    assert (call in source_of(model)) == is_expected
    assert_gives(model, [floats(2, 3, 4)], *run_onnxruntime(model, floats(2, 3, 4)), atol=1e-5)


def test_a_wholly_masked_row_stays_nan():
    op = Builder(13)
    x, mask = op.input("x", "float", [1, 2, 4]), op.input("mask", "float", [2, 2])
    scores = op.Add(op.MatMul(x, op.Transpose(x, perm=[0, 2, 1])), mask)
    model = op.finish(op.MatMul(op.Softmax(scores), x))
    data, hiding = floats(1, 2, 4), np.float32([[0, -np.inf], [-np.inf, -np.inf]])
    assert "ops.attention(x, x, x, mask" in source_of(model)
    assert_gives(model, [data, hiding], np.float32([[data[0, 0], [np.nan] * 4]]))


def test_a_learned_temperature_stays_trainable():
    op = Builder(13)
    x = op.input("x", "float", [1, 2, 4])
    scores = op.MatMul(x, op.Transpose(x, perm=[0, 2, 1]))
    scores = op.Mul(scores, op.initializer(np.float32(0.83), "temperature"))
    module = onnxforge.load(op.finish(op.MatMul(op.Softmax(scores), x)))
    assert [name for name, _ in module.named_parameters()] == ["temperature"]


@pytest.mark.parametrize("from_nodes", [False, True])
def test_stored_weights_make_layers(from_nodes):
    op = Builder(18)

    def weight(*shape):
        return op.Constant(value=floats(*shape)) if from_nodes else floats(*shape)

    x = op.LayerNormalization(
        op.Gather(weight(9, 4), op.input("ids", "int64", [1, 2, 3])), weight(4)
    )
    x = op.Conv(op.Add(op.MatMul(x, weight(4, 5)), weight(5)), weight(3, 2, 2, 2))
    module = onnxforge.load(op.finish(x))
    layers = [type(m) for m in module.modules() if not any(m.children())]
    assert layers == [nn.Embedding, nn.LayerNorm, nn.Linear, nn.Conv2d]


def test_a_shared_weight_stays_one_parameter():
    op = Builder(18)
    table = op.initializer(floats(9, 4), "table")
    x = op.Gather(table, op.input("ids", "int64", [3]))
    module = onnxforge.load(op.finish(op.MatMul(x, op.Transpose(table))))
    embedding, head = module.children()
    assert head.weight is embedding.weight
    torch.testing.assert_close(module(torch.tensor([0, -1, 2]))[1], head.weight[8] @ head.weight.T)


def test_the_source_of_a_transformer_block(request):
    snapshot = request.path.with_name("transformer_block.txt")
    assert source_of(transformer_block()) == snapshot.read_text()


@pytest.mark.parametrize(("is_after_layer", "is_fused"), [(True, True), (False, False)])
def test_attention_in_half_precision_is_one_call_only_after_a_layer(is_after_layer, is_fused):
    op = Builder(17)
    x = op.input("x", "float16", [2, 3, 4])
    x = op.MatMul(x, floats(4, 4).astype(np.float16)) if is_after_layer else x
    weights = op.Softmax(op.MatMul(x, op.Transpose(x, perm=[0, 2, 1])), axis=-1)
    assert ("attention(" in source_of(op.finish(op.MatMul(weights, x)))) == is_fused


@pytest.mark.parametrize(("batch", "is_dropped"), [(2, True), (1, False)])
def test_a_mask_of_zeros_is_left_out_of_a_bias_unless_it_adds_samples(batch, is_dropped):
    op = Builder(17)
    x, bias = op.input("x", "float", [batch, 2, 3, 4]), op.input("bias", "float", [2, 3, 3])
    mask = op.Add(bias, op.ConstantOfShape(np.array([2, 1, 3, 3])))
    scores = op.Add(op.MatMul(x, op.Transpose(x, perm=[0, 1, 3, 2])), mask)
    model = op.finish(op.MatMul(op.Softmax(scores, axis=-1), x))
    assert ("bias +" not in source_of(model)) == is_dropped
    inputs = floats(batch, 2, 3, 4), floats(2, 3, 3)
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)


def test_grouped_heads_are_not_repeated_only_to_cut_the_mask():
    op = Builder(17)
    query, key = (
        op.input("query", "float", ["n", 4, 3, 2]),
        op.input("key", "float", ["n", 2, "k", 2]),
    )
    mask = op.input("mask", "float", ["n", 1, 3, "longer"])
    sizes = op.Shape(key, end=1), np.array([4]), op.Shape(key, start=2)
    spread = op.Expand(op.Unsqueeze(key, [2]), np.array([1, 1, 2, 1, 1]))
    repeated = op.Reshape(spread, op.Concat(*sizes, axis=0))
    mask = op.Slice(mask, [0], op.Shape(repeated, start=2, end=3), [3])
    scores = op.Add(op.MatMul(query, op.Transpose(repeated, perm=[0, 1, 3, 2])), mask)
    model = op.finish(op.MatMul(op.Softmax(scores, axis=-1), repeated))
    assert "enable_gqa" in source_of(model) and "expand" not in source_of(model)
    inputs = floats(2, 4, 3, 2), floats(2, 2, 5, 2), floats(2, 1, 3, 7)
    assert_gives(model, inputs, *run_onnxruntime(model, *inputs), atol=1e-5)
