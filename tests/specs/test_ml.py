import numpy as np
import pytest

from harness import assert_gives, single_node, source_of
from onnxforge.core.errors import ModelError, UnsupportedError

ROWS = np.float32([[0], [1]])
STUMP = {
    "nodes_treeids": [0, 0, 0],
    "nodes_nodeids": [0, 1, 2],
    "nodes_featureids": [0, 0, 0],
    "nodes_modes": ["BRANCH_LEQ", "LEAF", "LEAF"],
    "nodes_values": [0.5, 0, 0],
    "nodes_truenodeids": [1, 0, 0],
    "nodes_falsenodeids": [2, 0, 0],
}


def ml_node(op_type, x, version=3, **attributes):
    return single_node(op_type, x, _domain="ai.onnx.ml", _version=version, **attributes)


def stump_classifier(nodes, ids, weights, **attributes):
    votes = {"class_nodeids": nodes, "class_ids": ids, "class_weights": weights}
    votes |= {"class_treeids": [0] * len(ids), "classlabels_int64s": [5, 7]}
    return ml_node("TreeEnsembleClassifier", ROWS, _outputs=2, **STUMP, **votes, **attributes)


def stump_regressor(**attributes):
    votes = {"target_treeids": [0, 0], "target_nodeids": [1, 2], "target_ids": [0, 1]}
    votes |= {"target_weights": [0.25, 0.5], "n_targets": 2}
    return ml_node("TreeEnsembleRegressor", ROWS, **STUMP | votes | attributes)


@pytest.mark.parametrize(
    ("weights", "scores"),
    [([0.2, 0.7], [[0.8, 0.2], [0.3, 0.7]]), ([-0.2, 0.3], [[0.2, -0.2], [-0.3, 0.3]])],
)
def test_one_score_for_two_classes_is_a_probability_unless_a_weight_is_negative(weights, scores):
    assert_gives(*stump_classifier([1, 2], [0, 0], weights), np.int64([5, 7]), np.float32(scores))


def test_with_votes_for_both_classes_the_top_one_wins():
    model, inputs = stump_classifier([1, 1, 2, 2], [0, 1, 0, 1], [0.8, 0.2, 0.3, 0.7])
    assert_gives(model, inputs, np.int64([5, 7]), np.float32([[0.8, 0.2], [0.3, 0.7]]))


def test_two_base_values_for_one_score_are_refused():
    with pytest.raises(UnsupportedError, match="base values"):
        source_of(stump_classifier([1, 2], [0, 0], [0.2, 0.7], base_values=[1, 2])[0])


@pytest.mark.parametrize("how", ["SUM", "MIN", "MAX", "AVERAGE"])
def test_a_target_without_votes_has_its_base_value(how):
    model, inputs = stump_regressor(base_values=[1, 2], aggregate_function=how)
    assert_gives(model, inputs, np.float32([[1.25, 2], [1, 2.5]]))


@pytest.mark.parametrize(("children", "fault"), [([0, 0, 0], "cycle"), ([9, 0, 0], "no node 9")])
def test_a_broken_tree_is_an_error(children, fault):
    with pytest.raises(ModelError, match=fault):
        source_of(stump_regressor(nodes_truenodeids=children)[0])


def test_the_transform_with_code_one_is_softmax():
    nodes = {f"nodes_{side}leafs": [1] for side in ("true", "false")}
    nodes |= {"nodes_truenodeids": [0], "nodes_falsenodeids": [1], "nodes_featureids": [0]}
    nodes |= {"nodes_modes": np.uint8([0]), "nodes_splits": np.float32([0.5]), "tree_roots": [0]}
    leaves = {"leaf_targetids": [0, 1], "leaf_weights": np.log(np.float32([3, 4])), "n_targets": 2}
    model, inputs = ml_node("TreeEnsemble", ROWS, 5, post_transform=1, **nodes, **leaves)
    assert_gives(model, inputs, np.float32([[0.75, 0.25], [0.2, 0.8]]))


@pytest.mark.parametrize(
    ("transform", "scores"), [("LOGISTIC", [0.6224593, 0.7261150]), ("PROBIT", [0, 1.959964])]
)
def test_a_single_score_is_transformed(transform, scores):
    line = {"coefficients": [0.475], "intercepts": [0.5], "post_transform": transform}
    assert_gives(*ml_node("LinearRegressor", ROWS, **line), np.float32(scores)[:, None])


@pytest.mark.parametrize(("version", "repeated"), [(2, 1), (4, 2)])
def test_a_label_encoder_finds_nan_and_one_of_repeated_keys(version, repeated):
    table = {"keys_floats": [5, 5, np.nan, np.inf], "values_int64s": [1, 2, 3, 4]}
    model, inputs = ml_node("LabelEncoder", np.float32([5, np.nan, np.inf, 6]), version, **table)
    assert_gives(model, inputs, np.int64([repeated, 3, 4, -1]))


def test_features_of_a_vector_are_one_row():
    operands = np.float32([1, 2, 3]), np.int64([2, 0])
    model, inputs = single_node("ArrayFeatureExtractor", *operands, _domain="ai.onnx.ml")
    assert_gives(model, inputs, np.float32([[3, 1]]))


def test_class_scores_are_summed_in_order_in_single_precision():
    trees = {
        "nodes_treeids": range(100),
        "class_treeids": range(100),
        "nodes_modes": ["LEAF"] * 100,
    }
    zeros = ("nodeids", "featureids", "values", "truenodeids", "falsenodeids")
    trees |= {f"nodes_{name}": [0] * 100 for name in zeros}
    votes = {"class_nodeids": [0] * 100, "class_ids": [0] * 100, "classlabels_int64s": [5, 7]}
    votes["class_weights"] = [0.5] + [2e-8] * 99
    model, inputs = ml_node("TreeEnsembleClassifier", ROWS, _outputs=2, **trees, **votes)
    assert_gives(model, inputs, np.int64([5, 5]), np.full((2, 2), 0.5, "float32"))


def test_a_fraction_is_no_member_of_a_set_of_whole_numbers():
    nodes = {f"nodes_{side}leafs": [1] for side in ("true", "false")}
    nodes |= {"nodes_truenodeids": [0], "nodes_falsenodeids": [1], "nodes_featureids": [0]}
    nodes |= {"nodes_modes": np.uint8([6]), "nodes_splits": np.float32([0]), "tree_roots": [0]}
    nodes["membership_values"] = np.float32([-1, np.nan])
    leaves = {"leaf_targetids": [0, 0], "leaf_weights": np.float32([1, 0]), "n_targets": 1}
    model, inputs = ml_node("TreeEnsemble", np.float32([[-1], [-1.5]]), 5, **nodes, **leaves)
    assert_gives(model, inputs, np.float32([[1], [0]]))
