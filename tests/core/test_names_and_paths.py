import keyword

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onnxforge import AccessPath, Custom, NodeKind
from onnxforge.core.tensor_name import Namespace, TensorName, identifier


@pytest.mark.parametrize(
    ("text", "scopes", "prefixes", "base"),
    [
        ("g1/g2/Step___Accl___name", ("g1", "g2"), ("Step", "Accl"), "name"),
        ("/encoder/layer.0/MatMul_output_0", ("encoder", "layer.0"), (), "MatMul_output_0"),
        ("encoder.layer.0.weight", ("encoder", "layer", "0"), (), "weight"),
        ("model/dense/BiasAdd:0", ("model", "dense"), (), "BiasAdd"),
    ],
)
def test_a_name_splits_into_scopes_prefixes_and_a_base(text, scopes, prefixes, base):
    name = TensorName.parse(text)
    assert (name.scopes, name.prefixes, name.base) == (scopes, prefixes, base)


@given(st.text("ab_./:0"))
def test_a_parsed_name_prints_as_it_was(text):
    assert str(TensorName.parse(text)) == text


def test_the_longest_known_scope_wins():
    assert TensorName.parse("a/b/c/x", known_scopes=["a/b", "a/b/c"]).scopes == ("a/b/c",)


def test_scopes_and_prefixes_come_and_go():
    name = TensorName.parse("g/x").add_scope("outer").add_prefix("Step")
    assert str(name) == "outer/g/Step___x"
    assert name.has_scope("g") and name.has_prefix("Step")
    assert str(name.remove_scope("g").remove_prefix("Step")) == "outer/x"


@given(st.lists(st.text() | st.sampled_from(["a.b", "a_b", "a_b_2", "class", "self", "self_"])))
def test_identifiers_are_valid_and_never_collide(texts):
    namespace = Namespace(["self"])
    names = [namespace.claim(identifier(text, "x")) for text in texts]
    assert len(set(names)) == len(names)
    assert all(n.isidentifier() and not keyword.iskeyword(n) and n != "self" for n in names)


def test_a_path_prints_compares_and_round_trips():
    node = AccessPath().attribute("graph").attribute("node").array_item(12)
    pads = node.attribute("attribute").map_item("pads")
    assert str(pads) == 'graph.node[12].attribute["pads"]'
    assert AccessPath.from_steps(pads.to_steps()) == pads
    assert pads.parent.parent == node
    assert node.is_prefix_of(pads) and not pads.is_prefix_of(node)
    assert node.array_item(0, missing=True) != node.array_item(0)


def test_node_kinds_are_keyed_by_domain_and_name():
    assert NodeKind.from_op_type("Relu", "") is NodeKind.Relu
    assert NodeKind.from_op_type("Relu", "ai.onnx").is_supported
    assert NodeKind.from_op_type("Mystery", "") == Custom("Mystery")
    assert not NodeKind.from_op_type("Relu", "example").is_supported
