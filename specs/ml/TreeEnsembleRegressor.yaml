op: TreeEnsembleRegressor
domain: ai.onnx.ml
extends: _forest
versions: [1, 3, 5]
inputs: {X: T}
outputs: {Y: float}
types: {T: [float, double, int64, int32]}
attributes:
  aggregate_function: {type: string, default: SUM, choices: [AVERAGE, SUM, MIN, MAX]}
  base_values: {type: floats}
  base_values_as_tensor: {type: tensor, since: 3}
  n_targets: {type: int}
  nodes_falsenodeids: {type: ints}
  nodes_featureids: {type: ints}
  nodes_hitrates: {type: floats}
  nodes_hitrates_as_tensor: {type: tensor, since: 3}
  nodes_missing_value_tracks_true: {type: ints}
  nodes_modes: {type: strings}
  nodes_nodeids: {type: ints}
  nodes_treeids: {type: ints}
  nodes_truenodeids: {type: ints}
  nodes_values: {type: floats}
  nodes_values_as_tensor: {type: tensor, since: 3}
  post_transform: {type: string, default: NONE, choices: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT]}
  target_ids: {type: ints}
  target_nodeids: {type: ints}
  target_treeids: {type: ints}
  target_weights: {type: floats}
  target_weights_as_tensor: {type: tensor, since: 3}
let:
  targets: n_targets or max(target_ids) + 1
  votes: >-
    (target_treeids, target_nodeids, target_ids,
    attribute_numbers(target_weights, target_weights_as_tensor))
  scores: forest_scores(X, **forest_by_ids(*structure, votes, targets, aggregate_function, base))
shape: (row_count(X), targets)
torch: (scores if post_transform == "NONE" else transform_scores(scores, post_transform)).float()
numpy: >-
  post_transformed(walked_by_ids(X, listed_nodes, (target_treeids, target_nodeids, target_ids,
  either_numbers(target_weights, target_weights_as_tensor)), targets, aggregate_function,
  either_numbers(base_values, base_values_as_tensor)), post_transform)
disputes:
  - when: post_transform == "PROBIT"
    because: onnxruntime approximates the probit to three digits, and misplaces that of two classes.
  - when: targets == 1 and post_transform != "NONE"
    because: onnxruntime does not transform a single score.
  - when: >-
      base.size and len(set(zip(target_treeids, target_nodeids, target_ids, strict=True)))
      < targets * nodes_modes.count("LEAF")
    because: onnxruntime leaves out the base value of a target that no leaf voted for.
fuzz:
  n_targets: integer(1, 3)
  _votes: integer(1, n_targets)
  target_treeids: _forest.of_leaves(_forest.trees, _votes)
  target_nodeids: _forest.of_leaves(_forest.ids, _votes)
  target_ids: integers(len(target_treeids), 0, n_targets - 1)
  target_weights: None if _as_tensor else random_floats(len(target_ids))
  target_weights_as_tensor: np.array(random_floats(len(target_ids))) if _as_tensor else None
  base_values: None if _as_tensor else maybe(random_floats(n_targets))
  base_values_as_tensor: maybe(np.array(random_floats(n_targets))) if _as_tensor else None
  aggregate_function: choice("AVERAGE", "SUM", "MIN", "MAX")
