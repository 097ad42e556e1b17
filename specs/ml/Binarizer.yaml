op: Binarizer
domain: ai.onnx.ml
versions: [1]
inputs: {X: T}
outputs: {Y: T}
types: {T: [float, double, int64, int32]}
attributes:
  threshold: {type: float, default: 0.0}
shape: X.shape
exact: true
torch: (X > float(threshold)).to(X.dtype)
cuda: double(X) > threshold
numpy: X.astype(np.float64) > threshold
fuzz:
  X: tensor(special=True)
  threshold: choice(0.0, 1.0, number(-2, 2))
