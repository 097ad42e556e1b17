// Generated from specs/elementwise/Round.yaml. Do not edit.
template <typename Type_X>
__device__ auto Round_0(Type_X X) {
  return rint(X);
}
