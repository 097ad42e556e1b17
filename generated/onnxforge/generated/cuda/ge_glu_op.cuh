// Generated from specs/activation/GeGLU.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto GeGLU_0(Type_A A, Type_B B) {
  return tanh_gelu(A) * B;
}

template <typename Type_A, typename Type_B>
__device__ auto GeGLU_1(Type_A A, Type_B B) {
  return gelu(A) * B;
}
