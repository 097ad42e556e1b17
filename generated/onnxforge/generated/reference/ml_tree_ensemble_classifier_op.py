# Generated from specs/ml/TreeEnsembleClassifier.yaml. Do not edit.
from ..library.reference.forest import either_numbers, forest_classified


def TreeEnsembleClassifier(
    X, base_values, base_values_as_tensor, class_ids, class_nodeids, class_treeids, class_weights,
    class_weights_as_tensor, classlabels_int64s, classlabels_strings, nodes_falsenodeids,
    nodes_featureids, nodes_missing_value_tracks_true, nodes_modes, nodes_nodeids, nodes_treeids,
    nodes_truenodeids, nodes_values, nodes_values_as_tensor, post_transform, **_,
):
    return forest_classified(
        X,
        (
            nodes_treeids, nodes_nodeids, nodes_modes, nodes_featureids,
            either_numbers(nodes_values, nodes_values_as_tensor), nodes_truenodeids,
            nodes_falsenodeids, nodes_missing_value_tracks_true,
        ),
        (
            class_treeids, class_nodeids, class_ids,
            either_numbers(class_weights, class_weights_as_tensor),
        ),
        either_numbers(base_values, base_values_as_tensor),
        classlabels_int64s or classlabels_strings, post_transform,
    )
