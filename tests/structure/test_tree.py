import re

import numpy as np
import pytest
import torch

import onnxforge
from harness import assert_gives, floats, run_onnxruntime, source_of
from networks import language, tokens
from onnxforge import Builder


@pytest.mark.parametrize("dynamo", [True, False])
def test_the_tree_and_its_keys_come_back_from_either_exporter(dynamo):
    original, file = language(dynamo)
    model = onnxforge.load(file)
    assert isinstance(model.layers, torch.nn.ModuleList)
    assert len({type(layer) for layer in model.layers}) == 1
    keys = {key for key in original.state_dict() if key.startswith("layers.")}
    assert keys <= set(model.state_dict())
    for key in keys:
        torch.testing.assert_close(model.state_dict()[key], original.state_dict()[key])
    torch.testing.assert_close(model(*tokens(3, 7)), original(*tokens(3, 7)), rtol=1e-4, atol=1e-4)


def test_tied_weights_stay_tied_and_every_gradient_matches():
    original, file = language()
    model = onnxforge.load(file)
    assert model.head.weight is model.embed.weight
    for each in (original, model):
        each.zero_grad()
        each(*tokens()).square().mean().backward()
    for key, parameter in original.named_parameters():
        torch.testing.assert_close(
            model.get_parameter(key).grad, parameter.grad, rtol=1e-4, atol=1e-5
        )


def stack(slopes, scoped):
    op = Builder(18)
    x = op.input("x", "float", ["n", 4])
    for index, slope in enumerate(slopes):

        def name(part, index=index):
            return f"/blocks.{index}/{part}" if scoped else None

        y = op.MatMul(x, floats(4, 4, seed=index), _name=name("fc/MatMul"))
        y = op.Tanh(op.LeakyRelu(y, alpha=slope, _name=name("LeakyRelu")), _name=name("Tanh"))
        x = op.Add(x, y, _name=name("Add"))
    return op.finish(x)


@pytest.mark.parametrize("scoped", [True, False])
def test_like_blocks_share_a_class_with_or_without_names(scoped):
    source = source_of(stack([0.1] * 4, scoped))
    assert len(re.findall("^class ", source, re.M)) == 2 and "for _ in range(4)" in source


@pytest.mark.parametrize("scoped", [True, False])
def test_a_block_that_differs_in_one_attribute_keeps_it(scoped):
    model = stack([0.1, 0.1, 0.1, 0.7, 0.1], scoped)
    assert_gives(model, [floats(2, 4)], *run_onnxruntime(model, floats(2, 4)), atol=1e-5)


def test_a_loop_stays_in_one_module_with_its_state():
    op = Builder(18)
    x = op.MatMul(op.input("x", "float", [2, 2]), floats(2, 2), _name="/first/fc/MatMul")
    body = op.subgraph()
    item = body.input("item", "float", [2])
    graph = body.graph(
        body.declare(body.MatMul(item, floats(2, 2), _name="/loop/fc/MatMul"), "float", [2])
    )
    model = op.finish(op.Scan(x, body=graph, num_scan_inputs=1, _name="/first/Scan"))
    assert_gives(model, [floats(2, 2)], floats(2, 2) @ floats(2, 2) @ floats(2, 2))


def test_a_name_that_is_both_a_weight_and_a_module_gives_two_members():
    op = Builder(18)
    x = op.Add(op.input("x", "float", [2]), op.initializer(floats(2), "a"))
    model = op.finish(op.MatMul(x, op.initializer(floats(2, 2), "a.weight")))
    assert_gives(model, [np.zeros(2, np.float32)], floats(2) @ floats(2, 2))


def test_names_and_metadata_survive():
    op = Builder(18)
    file = op.finish(op.Relu(op.input("input:0", "float", [2]), _outputs=["scores/final"]))
    file.metadata_props.add(key="labels", value="cat\ndög")
    for model in (onnxforge.load(file), onnxforge.load(file, optimize=True)):
        assert (model.input_names, model.output_names) == (("input:0",), ("scores/final",))
        assert model.metadata == {"labels": "cat\ndög"}
        assert model(input_0=torch.ones(2)).sum() == 2
