// Generated from specs/elementwise/Mul.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto Mul_0(Type_A A, Type_B B) {
  return A * B;
}
