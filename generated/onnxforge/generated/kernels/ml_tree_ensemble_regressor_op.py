# Generated from specs/ml/TreeEnsembleRegressor.yaml. Do not edit.
"""The torch kernel of TreeEnsembleRegressor."""

from collections.abc import Sequence
from typing import Any

from onnxforge.core.types import Array
from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.forest import forest_scores
from ..library.kernels.scores import transform_scores
from ..library.rules.forest import attribute_numbers, forest_by_ids
from ..operators.ml_tree_ensemble_regressor_op import MlTreeEnsembleRegressorRules


def TreeEnsembleRegressor(
    X: Any,
    *,
    aggregate_function: str | None = None,
    base_values: Sequence[float] | None = None,
    base_values_as_tensor: Array | None = None,
    n_targets: int | None = None,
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
    target_ids: Sequence[int] | None = None,
    target_nodeids: Sequence[int] | None = None,
    target_treeids: Sequence[int] | None = None,
    target_weights: Sequence[float] | None = None,
    target_weights_as_tensor: Array | None = None,
    opset: int = 5,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlTreeEnsembleRegressorRules,
            {
                "X": X,
                "aggregate_function": aggregate_function,
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "n_targets": n_targets,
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
                "target_ids": target_ids,
                "target_nodeids": target_nodeids,
                "target_treeids": target_treeids,
                "target_weights": target_weights,
                "target_weights_as_tensor": target_weights_as_tensor,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlTreeEnsembleRegressorRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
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
                            node.target_treeids,
                            node.target_nodeids,
                            node.target_ids,
                            attribute_numbers(node.target_weights, node.target_weights_as_tensor),
                        ),
                        node.n_targets or max(node.target_ids) + 1,
                        node.aggregate_function,
                        attribute_numbers(node.base_values, node.base_values_as_tensor),
                    )
                ),
            )
            if node.post_transform == "NONE"
            else transform_scores(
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
                                node.target_treeids,
                                node.target_nodeids,
                                node.target_ids,
                                attribute_numbers(
                                    node.target_weights, node.target_weights_as_tensor
                                ),
                            ),
                            node.n_targets or max(node.target_ids) + 1,
                            node.aggregate_function,
                            attribute_numbers(node.base_values, node.base_values_as_tensor),
                        )
                    ),
                ),
                live(node.post_transform),
            )
        ).float()
    )
