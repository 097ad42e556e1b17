op: Sum
extends: _variadic
versions: [1, 6, 8, 13]
inputs: {data_0: {type: T, variadic: true}}
outputs: {sum: T}
types: {T: {1: [ieee], 13: [floats]}}
attributes:
  consumed_inputs: {type: ints, until: 6}
value: combined_numbers("+", data_0)
torch:
  - when: len(data_0) == 2
    emit: data_0[0] + data_0[1]
  - emit: sum_of(data_0)
cuda: (... + data_0)
numpy: sum(data_0)
