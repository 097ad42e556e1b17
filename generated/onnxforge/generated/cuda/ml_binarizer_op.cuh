// Generated from specs/ml/Binarizer.yaml. Do not edit.
template <typename Type_X, typename Type_threshold>
__device__ auto MlBinarizer_0(Type_X X, Type_threshold threshold) {
  return double(X) > threshold;
}
