# Functions of one or more broadcast tensors.
shape: broadcast_shapes(*[x.shape for x in data_0])
fuzz:
  data_0: broadcast_operands(special=True)
