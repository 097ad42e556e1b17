// Generated from specs/elementwise/Neg.yaml. Do not edit.
template <typename Type_X>
__device__ auto Neg_0(Type_X X) {
  return -X;
}
