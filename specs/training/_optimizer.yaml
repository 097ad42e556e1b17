# One step for several parameters. `kinds` is how many inputs belong to each of them.
let:
  groups: optimized_groups(inputs, kinds, output_count)
dtype: "[group[0].dtype for group in groups]"
shape: optimized_shapes(groups)
fuzz:
  R: number(0.01, 1)
  T: integer(0, 5)
  norm_coefficient: choice(0.0, number(0, 0.5))
