// Generated from specs/elementwise/BitwiseXor.yaml. Do not edit.
template <typename Type_A, typename Type_B>
__device__ auto BitwiseXor_0(Type_A A, Type_B B) {
  return A ^ B;
}
