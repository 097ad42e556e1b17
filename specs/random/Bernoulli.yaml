op: Bernoulli
extends: _random
versions: [15, 22]
inputs: {input: T1}
outputs: {output: T2}
types: {T1: {15: [ieee], 22: [floats]}, T2: [numeric, bfloat16, bool]}
attributes:
  dtype: {type: int}
  seed: {type: float}
dtype: input.dtype if dtype is None else dtype_of(dtype)
shape: input.shape
torch:
  - when: seed is None and output.dtype == input.dtype
    emit: torch.bernoulli(input)
  - when: seed is not None
    module: own_generator
    emit: (draw_fractions(input, module) < input).to(output.dtype)
  - emit: (draw_fractions(input, new_generator) < input).to(output.dtype)
numpy: random_state(seed).random_sample(input.shape) < input
fuzz:
  input: tensor(low=0, high=1)
  dtype: maybe(T2.code)
  seed: maybe(number(0, 9))
