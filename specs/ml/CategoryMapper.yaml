op: CategoryMapper
domain: ai.onnx.ml
versions: [1]
inputs: {X: T1}
outputs: {Y: T2}
types: {T1: [string, int64], T2: [string, int64]}
attributes:
  cats_int64s: {type: ints}
  cats_strings: {type: strings}
  default_int64: {type: int, default: -1}
  default_string: {type: string, default: _Unused}
let:
  table: >-
    lookup_table(X, cats_strings or (), np.array(cats_int64s or (), "int64"), default_int64)
    if X.dtype == "string" else
    lookup_table(X, cats_int64s or (), np.array(cats_strings or (), "O"), default_string)
dtype: DType.INT64 if X.dtype == "string" else DType.STRING
shape: X.shape
exact: true
torch: look_up(X, **static(table), device=device)
cuda: false
numpy: >-
  mapped(X, cats_strings, cats_int64s, default_int64) if X.dtype.kind == "O"
  else mapped(X, cats_int64s, cats_strings, default_string)
fuzz:
  X: tensor()
  cats_strings: random_keys("string", integer(1, 5))
  cats_int64s: integers(len(cats_strings), -3, 3)
  default_int64: maybe(7)
  default_string: maybe("other")
