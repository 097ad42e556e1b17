// Generated from specs/elementwise/Xor.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto Xor_0(Type_A A, Type_B B) {
  return A != B;
}
