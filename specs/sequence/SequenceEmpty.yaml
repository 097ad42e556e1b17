op: SequenceEmpty
versions: [11]
outputs: {output: S}
types: {S: [seq(classic)]}
attributes:
  dtype: {type: int}
dtype: Type(DType.FLOAT if dtype is None else dtype_of(dtype)).inside("seq")
exact: true
torch: "[]"
numpy: "[]"
fuzz:
  dtype: maybe(S.code)
