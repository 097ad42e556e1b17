op: DictVectorizer
domain: ai.onnx.ml
versions: [1]
inputs: {X: T1}
outputs: {Y: T2}
types:
  T1: [map(string->int64), map(string->float), map(string->double), map(int64->string), map(int64->float), map(int64->double)]
  T2: [int64, float, double, string]
attributes:
  int64_vocabulary: {type: ints}
  string_vocabulary: {type: strings}
let:
  vocabulary: string_vocabulary or int64_vocabulary or ()
dtype: X.dtype
shape: (1, len(vocabulary))
exact: true
torch:
  - when: X.dtype == "string"
    emit: map_to_strings(X, vocabulary, "")
  - emit: map_to_row(X, vocabulary, Y.dtype, device)
cuda: false
numpy: np.array([[X.get(key, 0 * [*X.values(), 0][0]) for key in vocabulary]], "O")
fuzz:
  _kind: >-
    choice(("string", "int64"), ("string", "float"), ("string", "double"), ("int64", "string"),
    ("int64", "float"), ("int64", "double"))
  _keys: random_keys(_kind[0], integer(1, 5))
  X: random_map("map({}->{})".format(*_kind), _keys)
  string_vocabulary: _keys if _kind[0] == "string" else None
  int64_vocabulary: _keys if _kind[0] == "int64" else None
