// Generated from specs/elementwise/BitwiseOr.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto BitwiseOr_0(Type_A A, Type_B B) {
  return A | B;
}
