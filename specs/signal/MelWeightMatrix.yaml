op: MelWeightMatrix
versions: [17]
inputs:
  num_mel_bins: {type: T1, as: int}
  dft_length: {type: T1, as: int}
  sample_rate: {type: T1, as: int}
  lower_edge_hertz: {type: T2, as: float}
  upper_edge_hertz: {type: T2, as: float}
outputs: {output: T3}
types: {T1: [int32, int64], T2: [floats], T3: [numeric, bfloat16]}
attributes:
  output_datatype: {type: int, default: 1}
dtype: dtype_of(output_datatype)
shape: >-
  (dft_length // 2 + 1 if is_known(dft_length) else None,
  num_mel_bins if is_known(num_mel_bins) else None)
# The standard does not say where the triangles stand. As in onnxruntime, the range is cut into
# `num_mel_bins + 2` steps, so that the last one ends a step short of the upper edge.
torch: >-
  mel_weights(num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz)
  .to(output.dtype).to(device)
numpy: mel_triangles(num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz)
fuzz:
  num_mel_bins: integer(1, 8)
  dft_length: integer(4, 40)
  sample_rate: choice(8000, 16000, 22050)
  lower_edge_hertz: choice(0.0, number(0, 500))
  upper_edge_hertz: number(1000, sample_rate / 2 - 100)
  output_datatype: T3.code
