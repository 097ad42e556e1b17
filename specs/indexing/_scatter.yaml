# Scattering with a reduction.
let:
  is_uint64: static(data.dtype == "uint64" and reduction != "none")
shape: data.shape
widen: [unsigned, strings]
refuse:
  - when: data.dtype == "string" and reduction != "none"
    because: the standard defines no arithmetic on strings
  - when: data.dtype.startswith("complex") and reduction in ("max", "min", "mean")
    because: this reduction is not defined for complex numbers
  - when: data.dtype == "bool" and reduction == "mean"
    because: booleans have no mean
disputes:
  - when: >-
      reduction in ("max", "min") and data.is_float
      and (np.isnan(data.array).any() or np.isnan(updates.array).any())
    because: In onnxruntime, whether a NaN spreads depends on the order of the updates.
