op: SoftmaxCrossEntropyLoss
versions: [12, 13]
inputs:
  scores: T
  labels: Tind
  weights: {type: T, optional: true, buffer: true}
outputs: {output: T, log_prob: {type: T, optional: true}}
types: {T: {12: [ieee], 13: [floats]}, Tind: [int32, int64]}
attributes:
  ignore_index: {type: int}
  reduction: {type: string, default: mean, choices: [none, sum, mean]}
let:
  options: loss_options(ignore_index, reduction)
  logs: scores - log_sum_exp(scores, (1,), 1)
shape:
  output: labels.shape if reduction == "none" else ()
  log_prob: scores.shape
widen: [half]
torch:
  - when: labels.dtype == "int64" and (weights is None or weights.is_stored) and scores.rank == 2
    gives: 1
    emit: F.cross_entropy(scores, labels, weight=weights, **options)
  - emit: cross_entropy_loss(scores, labels, weight=weights, **options)
numpy: (negative_likelihood(logs, labels, weights, ignore_index, reduction), logs)
fuzz:
  scores: tensor([None, size(1), *[None] * choice(0, 0, 1, 2, 3)])
  ignore_index: maybe(choice(-100, -1, 0, 1, 10))
  labels: class_labels(scores, ignore_index)
  weights: tensor(scores.shape[1:2], low=0.1) if chance() else None
  reduction: choice("none", "sum", "mean")
