// Generated from specs/elementwise/BitwiseAnd.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto BitwiseAnd_0(Type_A A, Type_B B) {
  return A & B;
}
