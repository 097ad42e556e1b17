// Generated from specs/elementwise/Ceil.yaml. Do not edit.
template <typename Type_X>
__device__ auto Ceil_0(Type_X X) {
  return ceil(X);
}
