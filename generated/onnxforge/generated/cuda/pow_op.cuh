// Generated from specs/elementwise/Pow.yaml. Do not edit.
template <typename Type_X, typename Type_Y>
__device__ auto Pow_0(Type_X X, Type_Y Y) {
  return power(X, Y);
}
