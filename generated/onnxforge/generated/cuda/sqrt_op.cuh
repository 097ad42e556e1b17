// Generated from specs/elementwise/Sqrt.yaml. Do not edit.
template <typename Type_X>
__device__ auto Sqrt_0(Type_X X) {
  return sqrt(X);
}
