# Windows that are sums of cosines, with the factors in `terms`.
dtype: dtype_of(output_datatype)
shape: (size if is_known(size) else None,)
torch: cosine_window(size, terms, bool(periodic), output.dtype, device)
numpy: sum_of_cosines(size, terms, periodic)
fuzz:
  periodic: choice(0, 1)
  # A symmetric window of one element divides 0 by 0.
  size: integer(2 - periodic, 12)
  output_datatype: T2.code
