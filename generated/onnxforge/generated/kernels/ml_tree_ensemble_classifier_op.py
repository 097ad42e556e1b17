# Generated from specs/ml/TreeEnsembleClassifier.yaml. Do not edit.
"""The torch kernel of TreeEnsembleClassifier."""

from collections.abc import Sequence
from typing import Any

from onnxforge.core.types import Array
from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._ml_tree_ensemble_classifier_op import classify_by_second
from ..library.kernels.forest import forest_scores
from ..library.kernels.scores import classify, classify_binary
from ..library.rules.forest import attribute_numbers, forest_by_ids
from ..library.rules.scores import class_labels
from ..operators.ml_tree_ensemble_classifier_op import MlTreeEnsembleClassifierRules


def TreeEnsembleClassifier(
    X: Any,
    *,
    base_values: Sequence[float] | None = None,
    base_values_as_tensor: Array | None = None,
    class_ids: Sequence[int] | None = None,
    class_nodeids: Sequence[int] | None = None,
    class_treeids: Sequence[int] | None = None,
    class_weights: Sequence[float] | None = None,
    class_weights_as_tensor: Array | None = None,
    classlabels_int64s: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    nodes_falsenodeids: Sequence[int] | None = None,
    nodes_featureids: Sequence[int] | None = None,
    nodes_hitrates: Sequence[float] | None = None,
    nodes_hitrates_as_tensor: Array | None = None,
    nodes_missing_value_tracks_true: Sequence[int] | None = None,
    nodes_modes: Sequence[str] | None = None,
    nodes_nodeids: Sequence[int] | None = None,
    nodes_treeids: Sequence[int] | None = None,
    nodes_truenodeids: Sequence[int] | None = None,
    nodes_values: Sequence[float] | None = None,
    nodes_values_as_tensor: Array | None = None,
    post_transform: str | None = None,
    opset: int = 5,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlTreeEnsembleClassifierRules,
            {
                "X": X,
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "class_weights_as_tensor": class_weights_as_tensor,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_hitrates_as_tensor": nodes_hitrates_as_tensor,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "nodes_values_as_tensor": nodes_values_as_tensor,
                "post_transform": post_transform,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlTreeEnsembleClassifierRules]) -> Any:
    node = call.rules
    live = call.live
    if (
        min(node.class_ids)
        if len(node.classlabels_int64s or node.classlabels_strings or ()) == 2
        and len(set(node.class_ids)) == 1
        else None
    ) == 0:
        return call.finish(
            classify_binary(
                forest_scores(
                    live(node.X),
                    **live(
                        forest_by_ids(
                            *(
                                (node.nodes_treeids, node.nodes_nodeids),
                                (
                                    node.nodes_modes,
                                    node.nodes_featureids,
                                    attribute_numbers(
                                        node.nodes_values, node.nodes_values_as_tensor
                                    ),
                                ),
                                (
                                    node.nodes_truenodeids,
                                    node.nodes_falsenodeids,
                                    node.nodes_missing_value_tracks_true,
                                ),
                            ),
                            (
                                node.class_treeids,
                                node.class_nodeids,
                                node.class_ids,
                                attribute_numbers(node.class_weights, node.class_weights_as_tensor),
                            ),
                            1
                            if (
                                min(node.class_ids)
                                if len(node.classlabels_int64s or node.classlabels_strings or ())
                                == 2
                                and len(set(node.class_ids)) == 1
                                else None
                            )
                            == 0
                            else len(node.classlabels_int64s or node.classlabels_strings or ()),
                            "SUM",
                            attribute_numbers(node.base_values, node.base_values_as_tensor),
                        )
                    ),
                    in_order=live(node.X.dtype != "double"),
                ).float(),
                live(class_labels(node.classlabels_int64s, node.classlabels_strings)),
                transform=live(node.post_transform),
                threshold=live(
                    int(
                        attribute_numbers(node.class_weights, node.class_weights_as_tensor).min()
                        >= 0
                    )
                    / 2
                ),
                total=live(
                    int(
                        attribute_numbers(node.class_weights, node.class_weights_as_tensor).min()
                        >= 0
                    )
                ),
            )
        )
    if (
        min(node.class_ids)
        if len(node.classlabels_int64s or node.classlabels_strings or ()) == 2
        and len(set(node.class_ids)) == 1
        else None
    ) == 1:
        return call.finish(
            classify_by_second(
                forest_scores(
                    live(node.X),
                    **live(
                        forest_by_ids(
                            *(
                                (node.nodes_treeids, node.nodes_nodeids),
                                (
                                    node.nodes_modes,
                                    node.nodes_featureids,
                                    attribute_numbers(
                                        node.nodes_values, node.nodes_values_as_tensor
                                    ),
                                ),
                                (
                                    node.nodes_truenodeids,
                                    node.nodes_falsenodeids,
                                    node.nodes_missing_value_tracks_true,
                                ),
                            ),
                            (
                                node.class_treeids,
                                node.class_nodeids,
                                node.class_ids,
                                attribute_numbers(node.class_weights, node.class_weights_as_tensor),
                            ),
                            1
                            if (
                                min(node.class_ids)
                                if len(node.classlabels_int64s or node.classlabels_strings or ())
                                == 2
                                and len(set(node.class_ids)) == 1
                                else None
                            )
                            == 0
                            else len(node.classlabels_int64s or node.classlabels_strings or ()),
                            "SUM",
                            attribute_numbers(node.base_values, node.base_values_as_tensor),
                        )
                    ),
                    in_order=live(node.X.dtype != "double"),
                ).float(),
                live(class_labels(node.classlabels_int64s, node.classlabels_strings)),
                live(node.post_transform),
                live(
                    int(
                        attribute_numbers(node.class_weights, node.class_weights_as_tensor).min()
                        >= 0
                    )
                    / 2
                ),
            )
        )
    return call.finish(
        classify(
            forest_scores(
                live(node.X),
                **live(
                    forest_by_ids(
                        *(
                            (node.nodes_treeids, node.nodes_nodeids),
                            (
                                node.nodes_modes,
                                node.nodes_featureids,
                                attribute_numbers(node.nodes_values, node.nodes_values_as_tensor),
                            ),
                            (
                                node.nodes_truenodeids,
                                node.nodes_falsenodeids,
                                node.nodes_missing_value_tracks_true,
                            ),
                        ),
                        (
                            node.class_treeids,
                            node.class_nodeids,
                            node.class_ids,
                            attribute_numbers(node.class_weights, node.class_weights_as_tensor),
                        ),
                        1
                        if (
                            min(node.class_ids)
                            if len(node.classlabels_int64s or node.classlabels_strings or ()) == 2
                            and len(set(node.class_ids)) == 1
                            else None
                        )
                        == 0
                        else len(node.classlabels_int64s or node.classlabels_strings or ()),
                        "SUM",
                        attribute_numbers(node.base_values, node.base_values_as_tensor),
                    )
                ),
                in_order=live(node.X.dtype != "double"),
            ).float(),
            live(class_labels(node.classlabels_int64s, node.classlabels_strings)),
            transform=live(node.post_transform),
        )
    )
