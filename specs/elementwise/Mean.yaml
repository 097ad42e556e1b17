op: Mean
extends: _variadic
versions: [1, 6, 8, 13]
inputs: {data_0: {type: T, variadic: true}}
outputs: {mean: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
widen: [half]
torch:
  - when: len(data_0) == 2
    emit: (data_0[0] + data_0[1]) / 2
  - emit: sum_of(data_0) / len(data_0)
cuda: (... + data_0) / T(sizeof...(data_0))
numpy: sum(data_0) / len(data_0)
