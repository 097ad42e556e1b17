// Generated from specs/activation/Swish.yaml. Do not edit.
template <typename Type_X, typename Type_alpha>
__device__ auto Swish_0(Type_X X, Type_alpha alpha) {
  return X * sigmoid(alpha * X);
}
