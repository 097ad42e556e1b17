// Generated from specs/elementwise/BitwiseNot.yaml. Do not edit.
template <typename Type_X>
__device__ auto BitwiseNot_0(Type_X X) {
  return ~X;
}
