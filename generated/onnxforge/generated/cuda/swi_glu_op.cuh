// Generated from specs/activation/SwiGLU.yaml. Do not edit.
template <typename Type_A, typename Type_B, typename Type_alpha>
__device__ auto SwiGLU_0(Type_A A, Type_B B, Type_alpha alpha) {
  return A * sigmoid(alpha * A) * B;
}
