# Generated from specs/ml/TreeEnsemble.yaml. Do not edit.
"""The torch kernel of TreeEnsemble."""

from collections.abc import Sequence
from typing import Any

from onnxforge.core.types import Array
from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.forest import forest_scores
from ..library.kernels.scores import transform_scores
from ..library.rules.forest import forest_by_positions
from ..operators.ml_tree_ensemble_op import MlTreeEnsembleRules


def TreeEnsemble(
    X: Any,
    *,
    aggregate_function: int | None = None,
    leaf_targetids: Sequence[int] | None = None,
    leaf_weights: Array | None = None,
    membership_values: Array | None = None,
    n_targets: int | None = None,
    nodes_falseleafs: Sequence[int] | None = None,
    nodes_falsenodeids: Sequence[int] | None = None,
    nodes_featureids: Sequence[int] | None = None,
    nodes_hitrates: Array | None = None,
    nodes_missing_value_tracks_true: Sequence[int] | None = None,
    nodes_modes: Array | None = None,
    nodes_splits: Array | None = None,
    nodes_trueleafs: Sequence[int] | None = None,
    nodes_truenodeids: Sequence[int] | None = None,
    post_transform: int | None = None,
    tree_roots: Sequence[int] | None = None,
    opset: int = 5,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MlTreeEnsembleRules,
            {
                "X": X,
                "aggregate_function": aggregate_function,
                "leaf_targetids": leaf_targetids,
                "leaf_weights": leaf_weights,
                "membership_values": membership_values,
                "n_targets": n_targets,
                "nodes_falseleafs": nodes_falseleafs,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_splits": nodes_splits,
                "nodes_trueleafs": nodes_trueleafs,
                "nodes_truenodeids": nodes_truenodeids,
                "post_transform": post_transform,
                "tree_roots": tree_roots,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MlTreeEnsembleRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        (
            transform_scores(
                forest_scores(
                    live(node.X),
                    **live(
                        forest_by_positions(
                            node.tree_roots,
                            (
                                node.nodes_modes.array,
                                node.nodes_featureids,
                                node.nodes_splits.array,
                                node.membership_values,
                            ),
                            (
                                node.nodes_truenodeids,
                                node.nodes_trueleafs,
                                node.nodes_falsenodeids,
                                node.nodes_falseleafs,
                                node.nodes_missing_value_tracks_true,
                            ),
                            (node.leaf_targetids, node.leaf_weights.array),
                            node.n_targets or max(node.leaf_targetids) + 1,
                            ("AVERAGE", "SUM", "MIN", "MAX")[node.aggregate_function],
                        )
                    ),
                ),
                live(
                    ("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")[node.post_transform]
                ),
            )
            if node.post_transform
            else forest_scores(
                live(node.X),
                **live(
                    forest_by_positions(
                        node.tree_roots,
                        (
                            node.nodes_modes.array,
                            node.nodes_featureids,
                            node.nodes_splits.array,
                            node.membership_values,
                        ),
                        (
                            node.nodes_truenodeids,
                            node.nodes_trueleafs,
                            node.nodes_falsenodeids,
                            node.nodes_falseleafs,
                            node.nodes_missing_value_tracks_true,
                        ),
                        (node.leaf_targetids, node.leaf_weights.array),
                        node.n_targets or max(node.leaf_targetids) + 1,
                        ("AVERAGE", "SUM", "MIN", "MAX")[node.aggregate_function],
                    )
                ),
            )
        ).to(live(node.X).dtype)
    )
