// Generated from specs/activation/Gelu.yaml. Do not edit.
template <typename Type_X>
__device__ auto Gelu_0(Type_X X) {
  return tanh_gelu(X);
}

template <typename Type_X>
__device__ auto Gelu_1(Type_X X) {
  return gelu(X);
}
