# Generated from specs/ml/TreeEnsembleRegressor.yaml. Do not edit.
from ..library.reference.forest import either_numbers, walked_by_ids
from ..library.reference.scores import post_transformed


def TreeEnsembleRegressor(
    X, aggregate_function, base_values, base_values_as_tensor, n_targets, nodes_falsenodeids,
    nodes_featureids, nodes_missing_value_tracks_true, nodes_modes, nodes_nodeids, nodes_treeids,
    nodes_truenodeids, nodes_values, nodes_values_as_tensor, post_transform, target_ids,
    target_nodeids, target_treeids, target_weights, target_weights_as_tensor, **_,
):
    return post_transformed(
        walked_by_ids(
            X,
            (
                nodes_treeids, nodes_nodeids, nodes_modes, nodes_featureids,
                either_numbers(nodes_values, nodes_values_as_tensor), nodes_truenodeids,
                nodes_falsenodeids, nodes_missing_value_tracks_true,
            ),
            (
                target_treeids, target_nodeids, target_ids,
                either_numbers(target_weights, target_weights_as_tensor),
            ),
            n_targets or max(target_ids) + 1, aggregate_function,
            either_numbers(base_values, base_values_as_tensor),
        ),
        post_transform,
    )
