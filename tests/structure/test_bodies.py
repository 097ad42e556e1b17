"""The layers inside loops and branches, and those of which a file has only the keys."""

import copy
import re

import numpy as np
import torch

import onnxforge
from harness import assert_gives, floats, run_onnxruntime, source_of
from networks import export
from recurrent import Scanner, speller, unnamed_blocks


def classes_of(source):
    return re.findall(r"^class (\w+)", source, re.M)


def assert_is_the_original(file, original, x):
    converted = onnxforge.load(file)
    torch.testing.assert_close(
        dict(converted.named_parameters()), dict(original.named_parameters())
    )
    torch.testing.assert_close(converted(x), original(x))


def test_a_script_gets_its_classes_and_keys_back():
    original, file = speller()
    assert classes_of(source_of(file)) == ["Cell", "Stage", "Output", "Model"]
    assert_is_the_original(file, original, torch.rand(3, 7, 4))


def test_the_keys_of_a_script_show_its_cells_where_its_nodes_have_no_scopes():
    original, file = copy.deepcopy(speller())
    bodies = [each.g for node in file.graph.node for each in node.attribute if each.name == "body"]
    for node in (node for graph in (file.graph, *bodies) for node in graph.node):
        node.name = f"/{node.op_type}"
    assert classes_of(source_of(file)) == ["Cell", "Stage", "Output", "Model"]
    assert_is_the_original(file, original, torch.rand(3, 7, 4))


def test_a_scan_gets_its_classes_back_and_does_not_train_its_first_state():
    original, x = Scanner().eval(), torch.rand(5, 2, 4)
    with torch.no_grad():
        file = export(original, (x,), dynamo=True, dynamic=False)
        assert classes_of(source_of(file)) == ["Cell", "Model"]
        assert_is_the_original(file, original, x)


def test_blocks_without_names_share_a_class_across_bodies():
    model = unnamed_blocks()
    assert classes_of(source_of(model)) == ["ResidualBlock", "Model"]
    for is_deep in (True, False):
        inputs = floats(4, 2, 6), floats(1, 6), np.array(is_deep)
        assert_gives(model, inputs, *run_onnxruntime(model, *inputs), rtol=1e-3, atol=1e-4)
