# Generated from specs/ml/TreeEnsemble.yaml. Do not edit.
from ..library.reference.forest import walked_by_positions


def TreeEnsemble(
    X, aggregate_function, leaf_targetids, leaf_weights, membership_values, n_targets,
    nodes_falseleafs, nodes_falsenodeids, nodes_featureids, nodes_missing_value_tracks_true,
    nodes_modes, nodes_splits, nodes_trueleafs, nodes_truenodeids, post_transform, tree_roots, **_,
):
    return walked_by_positions(
        X, tree_roots, (nodes_modes, nodes_featureids, nodes_splits, membership_values),
        (
            nodes_truenodeids, nodes_trueleafs, nodes_falsenodeids, nodes_falseleafs,
            nodes_missing_value_tracks_true,
        ),
        (leaf_targetids, leaf_weights), n_targets or max(leaf_targetids) + 1, aggregate_function,
        post_transform,
    )
